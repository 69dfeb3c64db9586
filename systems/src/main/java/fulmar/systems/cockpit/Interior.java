package fulmar.systems.cockpit;

import fulmar.assets.aircraft.Channels;
import fulmar.assets.mesh.Model;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Presence;
import fulmar.ecs.QuatField;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.control.Player;
import fulmar.systems.daytime.Sun;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The system that carries the cockpit with the player's aircraft, while the camera is in it. */
final class Interior implements Body {
  /** A camera within so many metres of the pilot's eye is in the cockpit. */
  private static final float HEAD_ROOM = 0.55f;

  private final List<Panel> panels;
  private final Camera camera;
  private final Query aircraft;
  private final Presence flown;
  private final IntField.Reader type;
  private final Vec3dField.Reader position;
  private final QuatField.Reader orientation;
  private final FloatArrayField.Writer outside;
  private final Sensors sensors;
  private final Query interior;
  private final IntField.Writer model;
  private final FloatField.Writer scale;
  private final Vec3dField.Writer place;
  private final QuatField.Writer attitude;
  private final FloatArrayField.Writer channels;
  private final Body board = this::board;
  private final Body show = this::show;
  private final Vector3d at = new Vector3d();
  private final Vector3f offset = new Vector3f();
  private final Quaternionf turn = new Quaternionf();
  private final Vector3d shownAt = new Vector3d();
  private final Quaternionf shownTurn = new Quaternionf();
  private @Nullable Panel boarded;
  private float dt;

  Interior(Access access, List<Panel> panels) {
    this.panels = panels;
    camera = access.writesResource(Camera.class);
    aircraft = access.query();
    flown = aircraft.optional(Player.PLAYER);
    type = aircraft.reads(Aircraft.TYPE);
    position = aircraft.reads(Visible.POSITION);
    orientation = aircraft.reads(Visible.ORIENTATION);
    outside = aircraft.writes(Visible.CHANNELS);
    sensors = new Sensors(aircraft, access.resource(Sun.class));
    interior = access.query();
    interior.presentationOnly();
    interior.with(CockpitPlugin.INTERIOR);
    model = interior.writes(Visible.MODEL);
    scale = interior.writes(Visible.SCALE);
    place = interior.writes(Visible.POSITION);
    attitude = interior.writes(Visible.ORIENTATION);
    channels = interior.writes(Visible.CHANNELS);
  }

  @Override
  public void run(Rows rows) {
    // Nothing eases in a panel that was not seen in the last frame.
    dt = boarded == null ? Float.POSITIVE_INFINITY : rows.dt();
    boarded = null;
    aircraft.forEach(board);
    interior.forEach(show);
    camera.setIndoors(boarded != null);
  }

  private void board(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      outside.set(i, Channels.INSIDE, flown.has(i) && enter(i) ? 1 : 0);
    }
  }

  private boolean enter(int row) {
    Panel panel = panels.get(type.get(row));
    orientation.get(row, turn);
    position.get(row, at).add(turn.transform(panel.cockpit.eye(), offset));
    if (at.distance(camera.position()) > HEAD_ROOM * panel.cockpit.scale()) {
      return false;
    }
    boarded = panel;
    position.get(row, shownAt).add(turn.transform(panel.origin, offset));
    shownTurn.set(turn);
    sensors.read(row, turn, panel, dt);
    return true;
  }

  private void show(Rows rows) {
    if (boarded == null) {
      model.set(0, -1);
      return;
    }
    model.set(0, boarded.look);
    scale.set(0, boarded.cockpit.scale());
    place.set(0, shownAt);
    attitude.set(0, shownTurn);
    for (int channel = 0; channel < Model.CHANNELS; channel++) {
      channels.set(0, channel, sensors.readouts[channel]);
    }
  }
}
