package fulmar.systems.lod;

import fulmar.assets.plants.ChunkLevel;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Vec3dField;

/** A circular patch of forest. Draw each {@link #INDEX} at its {@link #LEVEL}. */
public final class ForestChunk {

  /** The component. */
  public static final Component CHUNK = Component.named("fulmar:forest-chunk").presentation();

  /** Its index among the forest's chunks. */
  public static final IntField INDEX = CHUNK.intField("index", 0);

  /** Its {@link ChunkLevel} in this frame, which {@link LodPlugin#CHOOSE} writes. */
  public static final IntField LEVEL = CHUNK.intField("level", ChunkLevel.OFF);

  /** The middle of the upright cylinder that holds its trees. */
  public static final Vec3dField CENTRE = CHUNK.vec3dField("centre");

  /** The cylinder's radius. */
  public static final FloatField RADIUS = CHUNK.floatField("radius", 0);

  /** Half the cylinder's height. */
  public static final FloatField HALF_HEIGHT = CHUNK.floatField("half_height", 0);

  private ForestChunk() {}
}
