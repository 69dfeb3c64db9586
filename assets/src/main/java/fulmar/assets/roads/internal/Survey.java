package fulmar.assets.roads.internal;

import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.land.internal.Land;
import fulmar.assets.plots.internal.Claims;

/**
 * What is settled before any road is laid.
 *
 * @param land the islands as nature left them
 * @param earthworks what airports ask of the ground and of the air over it
 * @param claims what airports, landmarks and towns ask
 */
public record Survey(long seed, Land land, Earthworks earthworks, Claims claims) {}
