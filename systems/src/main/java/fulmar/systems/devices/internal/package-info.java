/** The plain data that the game's devices share with their screens. It is no part of the API. */
@NullMarked
package fulmar.systems.devices.internal;

import org.jspecify.annotations.NullMarked;
