/** What the walker shares with the base game's other plugins. */
@NullMarked
package fulmar.systems.walker.internal;

import org.jspecify.annotations.NullMarked;
