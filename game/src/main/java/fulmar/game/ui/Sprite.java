package fulmar.game.ui;

/** A rectangle of the atlas, in texels. */
record Sprite(int x, int y, int width, int height) {}
