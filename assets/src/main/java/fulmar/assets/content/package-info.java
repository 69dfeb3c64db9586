/**
 * Mods, ids and the reading of content files. The base game is the mod {@code fulmar}, and loads
 * through the same code as any other. Every mistake in a file is reported with its line and fix.
 */
@NullMarked
package fulmar.assets.content;

import org.jspecify.annotations.NullMarked;
