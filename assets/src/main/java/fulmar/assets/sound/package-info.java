/**
 * Every sound of the game, made by code from a model of its source: the {@link
 * fulmar.assets.sound.Sound} catalogue, and an {@link fulmar.assets.sound.EngineVoice} for each
 * engine. Making a clip is pure and gives the same samples on every machine, on any thread.
 */
@NullMarked
package fulmar.assets.sound;

import org.jspecify.annotations.NullMarked;
