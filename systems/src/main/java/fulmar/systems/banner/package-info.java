/** Banner towing: the snatch, the tow past a crowd, and the drop. */
@NullMarked
package fulmar.systems.banner;

import org.jspecify.annotations.NullMarked;
