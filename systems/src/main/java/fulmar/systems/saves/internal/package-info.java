/** What the screens and the keeper of the files tell each other. It is no part of the API. */
@NullMarked
package fulmar.systems.saves.internal;

import org.jspecify.annotations.NullMarked;
