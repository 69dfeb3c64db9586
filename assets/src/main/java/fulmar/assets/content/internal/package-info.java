/** Kinds of value that several kinds of file share. No part of the API. */
@NullMarked
package fulmar.assets.content.internal;

import org.jspecify.annotations.NullMarked;
