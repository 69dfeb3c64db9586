package fulmar.assets.land.internal;

import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Packer;
import fulmar.assets.internal.Shares;
import fulmar.assets.internal.Unpacker;
import fulmar.assets.internal.Workers;
import fulmar.assets.terrain.UnfitWorldException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The islands as nature left them, with a value at every sample of the world's grid.
 *
 * @param height metres above the sea
 * @param shore metres inland from the waterline; negative at sea, down to {@link #OPEN_SEA}
 * @param flow 0 where a few cells' rain drains through, and 1 where a square kilometre's does
 * @param cliff 1 where high ground meets the nearest water, and 0 where a plain or a valley does
 * @param swell how much of the open sea's swell arrives
 * @param reef how much of the sea bed is coral or rock, and not sand
 * @param clearing 1 from 140 m within a clearing, a half at its edge, and 0 from 140 m outside
 * @param owners one more than the index of the island that each sample belongs to, or zero
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record Land(
    List<IslandRecipe> islands,
    Field height,
    Field shore,
    Shares flow,
    Shares cliff,
    Shares swell,
    Shares reef,
    Shares clearing,
    byte[] owners) {
  /** What {@link #ownerAt} gives for the ocean's floor. */
  public static final int NOBODY = -1;

  /** The least value of {@link #shore}. */
  public static final float OPEN_SEA = -400;

  private static final int MOST_ISLANDS = 255;
  private static final double CLEARING_EDGE = 140;

  private Land(List<IslandRecipe> islands, Grid grid) {
    this(
        islands,
        new Field(grid, 1),
        new Field(grid, 1),
        new Shares(grid),
        new Shares(grid),
        new Shares(grid),
        new Shares(grid),
        new Shares(grid),
        new byte[grid.count()]);
  }

  /** Raises the islands, all at once: erosion has one thread for each, and the rest have any. */
  public static Land raise(List<IslandRecipe> islands, Grid grid, long seed, Workers workers) {
    if (islands.size() > MOST_ISLANDS) {
      throw new UnfitWorldException(
          "A world holds " + MOST_ISLANDS + " islands. Give islets a [[coast]] in another's file.");
    }
    // The largest starts first, so that its erosion is not left running alone at the end.
    List<IslandRecipe> bySize =
        islands.stream()
            .sorted(Comparator.comparingInt(island -> -Coast.area(island.outline()).cells()))
            .toList();
    List<Landform> forms = workers.map(bySize, island -> new Landform(island, seed, workers));
    var land = new Land(islands, grid);
    workers.rows(
        grid.side(),
        row -> {
          land.flood(row);
          for (int i = 0; i < forms.size(); i++) {
            land.paste(forms.get(i), islands.indexOf(bySize.get(i)), row);
          }
        });
    return land;
  }

  /** Returns the index of the island that a sample belongs to, with its shelf. */
  public int ownerAt(int sample) {
    return Byte.toUnsignedInt(owners[sample]) - 1;
  }

  /** Returns the island that a point belongs to, with its shelf. */
  public @Nullable IslandRecipe islandAt(double x, double z) {
    int owner = ownerAt(height.area.nearest(x, z));
    return owner == NOBODY ? null : islands.get(owner);
  }

  /** Writes it for the cache. */
  public void write(Packer out) {
    out.putAll(height.values).putAll(shore.values);
    planes().forEach(out::putAll);
  }

  /** Reads what {@link #write} wrote. */
  public static Land read(Unpacker in, Grid grid, List<IslandRecipe> islands) {
    var land = new Land(islands, grid);
    in.getAll(land.height.values);
    in.getAll(land.shore.values);
    land.planes().forEach(in::getAll);
    return land;
  }

  private List<byte[]> planes() {
    return List.of(flow.values, cliff.values, swell.values, reef.values, clearing.values, owners);
  }

  private void flood(int row) {
    int from = row * height.side;
    Arrays.fill(height.values, from, from + height.side, (float) Grid.SEA_FLOOR);
    Arrays.fill(shore.values, from, from + height.side, OPEN_SEA);
    Arrays.fill(swell.values, from, from + height.side, (byte) 255);
  }

  /** Copies one row of an island in, wherever it is the highest. */
  private void paste(Landform form, int owner, int row) {
    int west = (int) ((form.area.originX() - height.area.originX()) / Grid.CELL);
    int ownRow = row - (int) ((form.area.originZ() - height.area.originZ()) / Grid.CELL);
    if (ownRow < 0 || ownRow >= form.area.side()) {
      return;
    }
    int columns = Math.min(form.area.side(), height.side - west);
    for (int column = Math.max(0, -west); column < columns; column++) {
      int at = row * height.side + west + column;
      double level = form.height.at(column, ownRow);
      if (level <= height.values[at] + 0.01) {
        continue;
      }
      double x = form.height.x(column);
      double z = form.height.z(ownRow);
      double inland = form.shore.at(column, ownRow);
      double gorge = form.canyons.within(x, z);
      double rocky = Math.max(form.cliff.linear(x, z), gorge * ramp(5, 30, inland));
      height.values[at] = (float) level;
      shore.values[at] = (float) Math.max(Math.min(inland, form.canyons.fromRiver(x, z)), OPEN_SEA);
      owners[at] = (byte) (owner + 1);
      cliff.set(at, rocky);
      swell.set(at, form.seaBed.swell(x, z, -level) * (1 - 0.85 * gorge));
      if (level < 0) {
        reef.set(at, form.seaBed.coral(x, z, -level, -inland, rocky));
      } else {
        flow.set(at, form.flow.at(column, ownRow));
        clearing.set(at, 0.5 - form.coast.outsideClearing.linear(x, z) / (2 * CLEARING_EDGE));
      }
    }
  }
}
