/**
 * The game's side of saving: it fills the profile from what is flown, puts a player back where they
 * left off, and shows the profiles. Files are the loop's business.
 */
@NullMarked
package fulmar.systems.saves;

import org.jspecify.annotations.NullMarked;
