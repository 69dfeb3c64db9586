/** What the economy shares with the job boards. */
@NullMarked
package fulmar.systems.economy.internal;

import org.jspecify.annotations.NullMarked;
