/**
 * The music: its scores, its instruments and the mix. The game plays stored Vorbis files, which
 * {@code Studio} makes from these.
 */
@NullMarked
package fulmar.assets.sound.internal.music;

import org.jspecify.annotations.NullMarked;
