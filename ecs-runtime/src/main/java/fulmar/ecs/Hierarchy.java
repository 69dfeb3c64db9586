package fulmar.ecs;

import java.util.List;
import java.util.stream.LongStream;

/**
 * Parents and children, as linked lists in sparse components, so that snapshots carry them.
 *
 * <p>A parent lists its presentation children apart from the others, so that they leave no mark on
 * the simulation's state.
 */
final class Hierarchy {
  private static final Component CHILD = Component.named("ecs:child").sparse();
  private static final EntityField PARENT = CHILD.entityField("parent");
  private static final EntityField OLDER = CHILD.entityField("older");
  private static final EntityField YOUNGER = CHILD.entityField("younger");
  private static final Component FAMILY = Component.named("ecs:children").sparse();
  private static final EntityField YOUNGEST = FAMILY.entityField("youngest");
  private static final Component SHOWN_FAMILY =
      Component.named("ecs:presentation-children").sparse().presentation();
  private static final EntityField SHOWN_YOUNGEST = SHOWN_FAMILY.entityField("youngest");

  private final Structure structure;
  private final Storage storage;
  private final Store child;
  private final Store family;
  private final Store shownFamily;
  private final Chunk simulationChildren;
  private final Chunk presentationChildren;

  Hierarchy(Structure structure, Storage storage) {
    this.structure = structure;
    this.storage = storage;
    child = storage.store(CHILD);
    family = storage.store(FAMILY);
    shownFamily = storage.store(SHOWN_FAMILY);
    simulationChildren = child.set(false).rows;
    presentationChildren = child.set(true).rows;
    // An entity is unlinked before it is despawned, so despawning need not look in these sets.
    storage.sparseStores.removeAll(List.of(child, family, shownFamily));
  }

  boolean owns(Store store) {
    return store.equals(child) || store.equals(family) || store.equals(shownFamily);
  }

  boolean hasLinks() {
    return simulationChildren.count + presentationChildren.count > 0;
  }

  boolean isLinked(long entity) {
    if (!hasLinks()) {
      return false;
    }
    boolean shown = Entity.isPresentation(entity);
    return child.set(shown).row(entity) >= 0
        || family.set(shown).row(entity) >= 0
        || shownFamily.set(shown).row(entity) >= 0;
  }

  long parentOf(long entity) {
    structure.place(entity, "find a parent");
    return link(entity, PARENT);
  }

  /** Of the entity's own side: simulation or presentation. */
  long youngestOf(long entity) {
    return link(entity, youngestField(entity));
  }

  long olderThan(long entity) {
    return link(entity, OLDER);
  }

  long[] childrenOf(long entity) {
    structure.place(entity, "list children");
    return LongStream.of(link(entity, YOUNGEST), link(entity, SHOWN_YOUNGEST))
        .flatMap(
            youngest ->
                LongStream.iterate(youngest, at -> at != Entity.NONE, at -> link(at, OLDER)))
        .toArray();
  }

  void setParent(long entity, long parent) {
    structure.place(entity, "set a parent");
    if (parent == Entity.NONE) {
      unlink(entity);
      return;
    }
    structure.place(parent, "set a parent");
    if (Entity.isPresentation(parent) && !Entity.isPresentation(entity)) {
      throw new IllegalArgumentException(
          "A presentation entity cannot be the parent of the simulation's "
              + Entity.toString(entity));
    }
    // Only an entity with children can be among the parent's ancestors.
    boolean hasChildren = anyChild(entity) != Entity.NONE;
    for (long at = parent; at != Entity.NONE; at = hasChildren ? link(at, PARENT) : Entity.NONE) {
      if (at == entity) {
        throw new IllegalArgumentException(
            "Entity " + Entity.toString(entity) + " cannot be its own ancestor");
      }
    }
    unlink(entity);
    EntityField youngest = youngestField(entity);
    long older = link(parent, youngest);
    structure.add(parent, storage.store(youngest.schema()));
    structure.add(entity, child);
    setLink(entity, PARENT, parent);
    setLink(entity, OLDER, older);
    setLink(parent, youngest, entity);
    if (older != Entity.NONE) {
      setLink(older, YOUNGER, entity);
    }
  }

  /** Leaves first, and with no recursion, so that depth is no limit. */
  void despawnTree(long root) {
    long at = root;
    while (true) {
      long below = anyChild(at);
      if (below != Entity.NONE) {
        at = below;
        continue;
      }
      long above = link(at, PARENT);
      unlink(at);
      structure.despawnAlone(at);
      if (at == root) {
        return;
      }
      at = above;
    }
  }

  void despawnPresentationChildrenOfSimulation() {
    Chunk parents = shownFamily.set(false).rows;
    while (parents.count > 0) {
      despawnTree(link(parents.entities[0], SHOWN_YOUNGEST));
    }
  }

  private void unlink(long entity) {
    long parent = link(entity, PARENT);
    if (parent == Entity.NONE) {
      return;
    }
    long older = link(entity, OLDER);
    long younger = link(entity, YOUNGER);
    if (older != Entity.NONE) {
      setLink(older, YOUNGER, younger);
    }
    if (younger != Entity.NONE) {
      setLink(younger, OLDER, older);
    } else if (older != Entity.NONE) {
      setLink(parent, youngestField(entity), older);
    } else {
      structure.remove(parent, storage.store(youngestField(entity).schema()));
    }
    structure.remove(entity, child);
  }

  private long anyChild(long entity) {
    long youngest = link(entity, YOUNGEST);
    return youngest != Entity.NONE ? youngest : link(entity, SHOWN_YOUNGEST);
  }

  private static EntityField youngestField(long entity) {
    return Entity.isPresentation(entity) ? SHOWN_YOUNGEST : YOUNGEST;
  }

  private long link(long entity, EntityField field) {
    return storage.store(field.schema()).locate(entity) < 0
        ? Entity.NONE
        : structure.read(entity, field, 0);
  }

  private void setLink(long entity, EntityField field, long to) {
    structure.write(entity, field, 0, 1, to, 0, 0, 0);
  }
}
