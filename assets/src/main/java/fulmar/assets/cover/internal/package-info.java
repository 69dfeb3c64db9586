/** Works out what covers the finished ground: rock, sand, snow, fields and soil. */
@NullMarked
package fulmar.assets.cover.internal;

import org.jspecify.annotations.NullMarked;
