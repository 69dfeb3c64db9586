/** What the game reads back from the presentation resources. No part of the API. */
@NullMarked
package fulmar.systems.present.internal;

import org.jspecify.annotations.NullMarked;
