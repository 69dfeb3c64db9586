/**
 * What is heard when: engines, the airframe, warnings, weather, wildlife, ships and music, and
 * their subtitles. It is all presentation, and all goes through {@link
 * fulmar.systems.present.Sounds}.
 */
@NullMarked
package fulmar.systems.sound;

import org.jspecify.annotations.NullMarked;
