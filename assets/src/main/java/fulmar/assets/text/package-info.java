/** The text that players read, looked up by translation key. */
@NullMarked
package fulmar.assets.text;

import org.jspecify.annotations.NullMarked;
