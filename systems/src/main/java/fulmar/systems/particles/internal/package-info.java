/** What the game needs, besides the emissions, to draw particles. No part of the API. */
@NullMarked
package fulmar.systems.particles.internal;

import org.jspecify.annotations.NullMarked;
