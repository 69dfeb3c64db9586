/**
 * What sounds are built from: waves, curves, filters and a reverberator. Frequencies are in hertz,
 * times in seconds, and levels are shares of full scale.
 */
@NullMarked
package fulmar.assets.sound.internal;

import org.jspecify.annotations.NullMarked;
