/**
 * What a pass is, and what it is given. The passes are in the packages below, with their shaders
 * beside them; the GLSL that they share is in {@code include}. No part of the API.
 */
@NullMarked
package fulmar.render.internal.pass;

import org.jspecify.annotations.NullMarked;
