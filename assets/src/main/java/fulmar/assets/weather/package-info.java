/** Kinds of weather, as the files under {@code weather/} give them. */
@NullMarked
package fulmar.assets.weather;

import org.jspecify.annotations.NullMarked;
