/** From the scene's samples to the finished picture, with the UI on top. */
@NullMarked
package fulmar.render.internal.pass.post;

import org.jspecify.annotations.NullMarked;
