/** The two layers of cloud, their shadows, and lightning. */
@NullMarked
package fulmar.render.internal.pass.cloud;

import org.jspecify.annotations.NullMarked;
