/** The listener, which the game's mixer shares with the subtitles. No part of the API. */
@NullMarked
package fulmar.systems.sound.internal;

import org.jspecify.annotations.NullMarked;
