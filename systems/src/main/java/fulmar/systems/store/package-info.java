/** What a shop implements to sell a publisher's products. A default build uses none of it. */
@NullMarked
package fulmar.systems.store;

import org.jspecify.annotations.NullMarked;
