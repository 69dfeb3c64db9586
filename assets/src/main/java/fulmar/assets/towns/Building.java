package fulmar.assets.towns;

import fulmar.assets.structures.Box;
import java.util.List;

/**
 * One of the many buildings of towns and roadsides.
 *
 * @param masses the blocks that it is solid in, from its foundations to its roofs
 */
public record Building(List<Box> masses) {}
