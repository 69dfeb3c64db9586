/** Draws models: aircraft, markers and the landscape's props. */
@NullMarked
package fulmar.render.internal.pass.mesh;

import org.jspecify.annotations.NullMarked;
