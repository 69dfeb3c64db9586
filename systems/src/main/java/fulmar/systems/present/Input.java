package fulmar.systems.present;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The resource that lists every {@link Action} and says what the player is asking of each.
 *
 * <p>Devices, or a test, write with {@link #set}, {@link #setAnalog} and {@link #tap}. The loop
 * calls {@link #beginTick} before each tick and {@link #beginFrame} before each presentation.
 * Presses are latched in between, so each is seen by exactly one tick and one frame, however many
 * ticks a frame has. Nothing allocates once the actions are declared.
 */
public final class Input {
  /** An action counts as held from this value up. */
  private static final float PRESS_THRESHOLD = 0.5f;

  /** It is let go only below this one, so that a trembling trigger is not many presses. */
  private static final float RELEASE_THRESHOLD = 0.35f;

  /** Of a lever's travel: what it must be moved by, after its context starts, to be in hand. */
  private static final float GRIP_TRAVEL = 0.03f;

  /** Only a world that is never presented gathers so many presses. It then forgets the oldest. */
  private static final int MOST_WAITING = 256;

  private static final long HELD = 1L << 32;
  private static final long PRESSED = 1L << 33;
  private static final long ANALOG = 1L << 34;

  private final List<Action> actions = new ArrayList<>();
  private final List<Action> actionsView = Collections.unmodifiableList(actions);
  private final List<State> states = new ArrayList<>();
  private final Map<String, State> statesById = new HashMap<>();
  private final Map<String, Boolean> activeContexts = new HashMap<>();

  /** The contexts with a layer that have been switched, or have actions. */
  private final List<InputContext> layered = new ArrayList<>();

  /** The presses that wait for a frame, oldest first. */
  private final ArrayDeque<State> framePresses = new ArrayDeque<>(MOST_WAITING);

  private final Pointer pointer = new Pointer();
  private final Typing typing = new Typing();
  private Control.Family inHand = Control.Family.KEYBOARD;
  private int rebindings;

  /** Starts with no actions. */
  public Input() {}

  /**
   * Adds actions. Declaring the same action again does nothing.
   *
   * @throws IllegalArgumentException if a different action has the same id
   */
  public void declare(Action... declared) {
    for (Action action : declared) {
      State known = statesById.get(action.id());
      if (known == null) {
        note(action.context());
        State state = new State(action, applies(action.context()));
        actions.add(action);
        states.add(state);
        statesById.put(action.id(), state);
      } else if (!known.action.equals(action)) {
        throw new IllegalArgumentException(
            "Two different actions have the id '" + action.id() + "'. Rename one of them.");
      }
    }
  }

  /** Every declared action, in the order of declaration. */
  public List<Action> actions() {
    return actionsView;
  }

  /** The controls that an action follows now, and so those to show. */
  public List<Binding> bindings(Action action) {
    return state(action).bindings;
  }

  /** The action's controls as they were last bound, before it was {@linkplain #invert inverted}. */
  public List<Binding> chosenBindings(Action action) {
    return state(action).chosen;
  }

  /** Has an action follow other controls. */
  public void rebind(Action action, List<Binding> bindings) {
    if (!bindings.equals(chosenBindings(action))) {
      state(action).bind(List.copyOf(bindings), isInverted(action));
    }
  }

  /** Has every control of an axis drive it the other way, or the usual way again. */
  public void invert(Action action, boolean inverted) {
    if (inverted != isInverted(action)) {
      state(action).bind(chosenBindings(action), inverted);
    }
  }

  /** Whether an axis is {@linkplain #invert inverted}. */
  public boolean isInverted(Action action) {
    return state(action).inverted;
  }

  /** A count that rises whenever an action's bindings change. */
  public int rebindings() {
    return rebindings;
  }

  /** How far the action is asked for. A tap too short to span a tick still counts for one. */
  public float value(Action action) {
    return Float.intBitsToFloat((int) state(action).reading());
  }

  /** Whether the action is down, in either direction for an axis. */
  public boolean held(Action action) {
    return (state(action).reading() & HELD) != 0;
  }

  /** Whether this tick takes a press of the action. For systems that tick. */
  public boolean pressed(Action action) {
    return (state(action).reading() & PRESSED) != 0;
  }

  /** Whether this frame takes a press of the action. For presentation, which runs while paused. */
  public boolean pressedThisFrame(Action action) {
    return state(action).pressedInFrame;
  }

  /** The action's value at its latest press, which says which way an axis was tapped. */
  public float lastPress(Action action) {
    return state(action).tapValue;
  }

  /** Whether a stick or trigger last moved the action, rather than keys, which want smoothing. */
  public boolean analog(Action action) {
    return (state(action).reading() & ANALOG) != 0;
  }

  /**
   * All that a tick can learn of one of the {@link #actions}, by its index: the value's bits, and
   * above them whether it is held, pressed and analog. A recording keeps these.
   */
  public long reading(int action) {
    return states.get(action).reading();
  }

  /** Has the tick that has begun see an earlier {@link #reading}, whatever the player does. */
  public void dictate(int action, long reading) {
    states.get(action).dictated = true;
    states.get(action).dictation = reading;
  }

  /** The mouse. */
  public Pointer pointer() {
    return pointer;
  }

  /** The devices that the player last used. It is for presentation alone. */
  public Control.Family inHand() {
    return inHand;
  }

  /** Reports the devices that the player last used. */
  public void setInHand(Control.Family family) {
    inHand = family;
  }

  /** The keyboard, as text. */
  public Typing typing() {
    return typing;
  }

  /** Whether the context is switched on. */
  public boolean isActive(InputContext context) {
    return activeContexts.getOrDefault(context.id(), context.startsActive());
  }

  /**
   * Switches a context's actions on or off. Nothing carries over: a control that is already down
   * when its context starts counts only after it has been let go.
   */
  public void setActive(InputContext context, boolean active) {
    if (isActive(context) == active) {
      return;
    }
    activeContexts.put(context.id(), active);
    note(context);
    for (int i = 0; i < states.size(); i++) {
      State state = states.get(i);
      follow(state);
    }
  }

  /**
   * Has one action rest, as if its context were off, or lets it apply again. {@link
   * #pressedBehindMenu} still tells of its presses.
   */
  public void setBarred(Action action, boolean barred) {
    state(action).barred = barred;
    follow(state(action));
  }

  /** Whether an action is {@linkplain #setBarred barred}. */
  public boolean isBarred(Action action) {
    return state(action).barred;
  }

  private void follow(State state) {
    if (state.active != (applies(state.action.context()) && !state.barred)) {
      state.restart(!state.active);
    }
  }

  private void note(InputContext context) {
    if (context.layer() > 0 && !layered.contains(context)) {
      layered.add(context);
    }
  }

  /** Whether the context is active, and no menu or higher layer lies over it. */
  public boolean applies(InputContext context) {
    for (int i = 0; i < layered.size() && !context.id().equals(InputContext.MENU.id()); i++) {
      InputContext other = layered.get(i);
      if (other.layer() > context.layer() && !other.overlaps(context) && isActive(other)) {
        return false;
      }
    }
    return isActive(context)
        && (context.id().equals(InputContext.MENU.id()) || !isActive(InputContext.MENU));
  }

  /**
   * Whether the action's control was pressed for this frame while it did not apply, by which the
   * key that opens a screen can close it too.
   */
  public boolean pressedBehindMenu(Action action) {
    return state(action).restingInFrame;
  }

  /** Reports an action's value as keys or buttons give it. It stays until set again. */
  public void set(Action action, float value) {
    state(action).move(value, false);
  }

  /** Reports an action's value as a stick or trigger gives it. It stays until set again. */
  public void setAnalog(Action action, float value) {
    state(action).move(value, true);
  }

  /** Presses an action and lets it go. */
  public void tap(Action action) {
    set(action, 1);
    set(action, 0);
  }

  /** Hands the coming tick one waiting press of each action. */
  public void beginTick() {
    for (int i = 0; i < states.size(); i++) {
      State state = states.get(i);
      state.dictated = false;
      state.pressedInTick = state.tickPresses > 0;
      state.tickPresses = Math.max(0, state.tickPresses - 1);
    }
  }

  /**
   * Hands the coming presentation the waiting presses, in their order: at most one of each action,
   * and one in a menu, where each changes what the next means.
   */
  public void beginFrame() {
    pointer.beginFrame();
    typing.beginFrame();
    for (int i = 0; i < states.size(); i++) {
      states.get(i).restingInFrame = states.get(i).restingPress;
      states.get(i).restingPress = false;
      states.get(i).pressedInFrame = false;
      states.get(i).dictated = false;
    }
    boolean menuHasOne = false;
    while (!framePresses.isEmpty()) {
      State next = framePresses.getFirst();
      boolean inMenu = next.action.context().id().equals(InputContext.MENU.id());
      if (next.pressedInFrame || (inMenu && menuHasOne)) {
        return;
      }
      menuHasOne |= inMenu;
      framePresses.removeFirst().pressedInFrame = true;
    }
  }

  /** Forgets the presses that wait for a tick, so that those made in a pause do not outlive it. */
  public void dropWaitingPresses() {
    for (int i = 0; i < states.size(); i++) {
      states.get(i).tickPresses = 0;
      states.get(i).pressedInTick = false;
    }
  }

  /** Forgets every press, and has each control that is down count only after it has been let go. */
  public void dropHeldControls() {
    for (int i = 0; i < states.size(); i++) {
      states.get(i).restart(states.get(i).active);
    }
  }

  private State state(Action action) {
    State state = statesById.get(action.id());
    if (state == null) {
      throw new IllegalArgumentException(
          "The action '" + action.id() + "' is not declared. Pass it to Input.declare first.");
    }
    return state;
  }

  private final class State {
    final Action action;
    List<Binding> chosen;
    List<Binding> bindings;
    boolean inverted;
    boolean active;
    boolean barred;
    boolean awaitingRelease;
    float reported;
    float value;
    float tapValue;
    boolean analog;
    boolean down;
    int tickPresses;

    boolean pressedInTick;
    boolean pressedInFrame;
    boolean restingPress;
    boolean restingInFrame;
    boolean dictated;
    long dictation;

    State(Action action, boolean active) {
      this.action = action;
      this.active = active;
      chosen = action.bindings();
      bindings = chosen;
    }

    void bind(List<Binding> to, boolean invert) {
      chosen = to;
      inverted = invert;
      bindings =
          to.stream()
              .map(b -> new Binding(b.control(), b.negative() != invert, b.response()))
              .toList();
      rebindings++;
    }

    long reading() {
      if (dictated) {
        return dictation;
      }
      float asked = pressedInTick && !down ? tapValue : value;
      return Integer.toUnsignedLong(Float.floatToRawIntBits(asked))
          | (down || pressedInTick ? HELD : 0)
          | (pressedInTick ? PRESSED : 0)
          | (analog ? ANALOG : 0);
    }

    void move(float to, boolean fromAnalog) {
      if (action.kind() == Action.Kind.LEVER) {
        slide(to);
        return;
      }
      float least = action.kind() == Action.Kind.AXIS ? -1 : 0;
      boolean wasUp = Math.abs(reported) < PRESS_THRESHOLD;
      reported = Float.isNaN(to) ? 0 : Math.clamp(to, least, 1);
      float size = Math.abs(reported);
      awaitingRelease &= size >= RELEASE_THRESHOLD;
      restingPress |= !active && wasUp && size >= PRESS_THRESHOLD;
      if (!active || awaitingRelease) {
        return;
      }
      boolean stillDown = down && size >= RELEASE_THRESHOLD && reported * value > 0;
      down = stillDown || size >= PRESS_THRESHOLD;
      if (down && !stillDown) {
        tickPresses++;
        if (framePresses.size() == MOST_WAITING) {
          framePresses.removeFirst();
        }
        framePresses.addLast(this);
        tapValue = reported;
      }
      value = reported;
      // At rest no device is speaking, and the last one keeps its say in how the value settles.
      if (size > 0) {
        analog = fromAnalog;
      }
    }

    /** A lever that was left open does not take over by trembling. */
    void slide(float to) {
      float place = Float.isNaN(to) ? reported : Math.clamp(to, 0, 1);
      awaitingRelease &= Math.abs(place - reported) < GRIP_TRAVEL;
      reported = awaitingRelease ? reported : place;
      if (active && !awaitingRelease) {
        value = place;
        tapValue = place;
        analog = true;
        tickPresses = 1;
      }
    }

    void restart(boolean nowActive) {
      active = nowActive;
      boolean lever = action.kind() == Action.Kind.LEVER;
      awaitingRelease = lever ? reported > 0 : Math.abs(reported) >= RELEASE_THRESHOLD;
      value = 0;
      down = false;
      tickPresses = 0;
      while (framePresses.contains(this)) {
        framePresses.remove(this);
      }
      pressedInTick = false;
      pressedInFrame = false;
      restingPress = false;
      restingInFrame = false;
    }
  }
}
