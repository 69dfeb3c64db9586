/** Pixels on their way to or from the renderer. No part of the API. */
@NullMarked
package fulmar.assets.mesh.internal;

import org.jspecify.annotations.NullMarked;
