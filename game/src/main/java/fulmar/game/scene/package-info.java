/**
 * Every screen as a player meets it, reached by playing up to it, for pictures and proofreading.
 * {@link fulmar.game.scene.Scenes} is the table.
 */
@NullMarked
package fulmar.game.scene;

import org.jspecify.annotations.NullMarked;
