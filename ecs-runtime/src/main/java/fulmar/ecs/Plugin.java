package fulmar.ecs;

/** A feature: its systems, resources and prefab extensions. */
@FunctionalInterface
public interface Plugin {
  /** Adds the feature to an application that has not yet started. */
  void build(App app);
}
