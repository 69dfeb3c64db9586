/**
 * The physics of flight as plain objects that know nothing of entities: the air, a rigid body, and
 * the forces on it. Shared by the flying features, and no part of the API.
 */
@NullMarked
package fulmar.systems.flight.internal;

import org.jspecify.annotations.NullMarked;
