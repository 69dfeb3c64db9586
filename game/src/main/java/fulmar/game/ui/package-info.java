/**
 * Paints the HUD's canvas: one atlas of glyphs and shape parts, baked before play, and the quads
 * that sample it.
 */
@NullMarked
package fulmar.game.ui;

import org.jspecify.annotations.NullMarked;
