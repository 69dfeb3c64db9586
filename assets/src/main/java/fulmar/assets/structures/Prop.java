package fulmar.assets.structures;

import fulmar.assets.mesh.Model;

/**
 * A model that stands still in the world. Props of one kind share a model.
 *
 * @param y the height of the ground, where the model's origin is
 * @param heading where the model's -z axis points, in radians clockwise from north
 */
public record Prop(Model model, double x, double y, double z, double heading) {}
