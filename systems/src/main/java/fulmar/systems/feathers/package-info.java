/** The collectibles: how they are seen, picked up and paid for. All of it is presentation. */
@NullMarked
package fulmar.systems.feathers;

import org.jspecify.annotations.NullMarked;
