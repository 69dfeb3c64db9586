package fulmar.game.input;

import fulmar.systems.present.Binding;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Control;
import fulmar.systems.present.Key;
import fulmar.systems.present.MouseButton;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;
import fulmar.systems.present.Response;
import fulmar.systems.present.Response.Travel;
import fulmar.systems.present.StickControl;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a binding is written in the file, such as "-west+left-shoulder" or "stick1.axis3 whole". */
final class BindingWords {
  private static final Pattern STICK =
      Pattern.compile(
          "stick-?([1-9]\\d{0,2})\\.(axis|button|hat)-?([1-9]\\d{0,2})(-up|-right|-down|-left)?");
  private static final Pattern AMOUNT = Pattern.compile("(dead-zone|curve)=(\\d{1,3})%");

  private BindingWords() {}

  static String write(Binding binding) {
    var words = new StringBuilder(binding.negative() ? "-" : "").append(name(binding.control()));
    Response response = binding.response();
    Response usual = Response.usual(binding.control());
    if (response.travel() != usual.travel()) {
      words.append(' ').append(word(response.travel()));
    }
    if (response.inverted()) {
      words.append(" inverted");
    }
    if (response.deadZone() != usual.deadZone()) {
      words.append(" dead-zone=").append(Math.round(100 * response.deadZone())).append('%');
    }
    if (response.curve() != usual.curve()) {
      words.append(" curve=").append(Math.round(100 * response.curve())).append('%');
    }
    return words.toString();
  }

  /**
   * Reads a binding on one family of devices, whatever its case.
   *
   * @throws IllegalArgumentException with the cause and the fix
   */
  static Binding read(String text, Control.Family family) {
    List<String> words =
        List.of(
            text.toLowerCase(Locale.ROOT)
                .replace('_', '-')
                .replaceAll("\\h*([+=])\\h*|\\h+(%)", "$1$2")
                .replaceAll("\\h+", " ")
                .strip()
                .split(" ", -1));
    boolean negative = words.getFirst().startsWith("-");
    Control control = control(words.getFirst().replaceFirst("^[+-]", ""), family);
    Response response = Response.usual(control);
    for (String word : words.subList(1, words.size())) {
      if (!control.isAxis()) {
        throw new IllegalArgumentException(
            "give one name in each pair of quotes, like \"left-shift\"");
      }
      response = tune(response, word);
    }
    return new Binding(control, negative, response);
  }

  private static Response tune(Response now, String word) {
    Matcher amount = AMOUNT.matcher(word);
    if (amount.matches()) {
      float share = Integer.parseInt(amount.group(2)) / 100f;
      boolean curve = amount.group(1).equals("curve");
      if (share > (curve ? 1 : Response.MOST_DEAD_ZONE)) {
        throw new IllegalArgumentException("a dead zone is at most 50%, and a curve 100%");
      }
      return new Response(
          now.travel(),
          now.inverted(),
          curve ? now.deadZone() : share,
          curve ? share : now.curve());
    } else if (word.equals("inverted")) {
      return new Response(now.travel(), true, now.deadZone(), now.curve());
    }
    Travel travel =
        find(word.replace("centered", "centred"), Stream.of(Travel.values()), BindingWords::word)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "an axis takes centred, whole, upper-half, lower-half, inverted, dead-zone=10% and"
                            + " curve=50%, not \""
                            + word
                            + "\""));
    return new Response(travel, now.inverted(), now.deadZone(), now.curve());
  }

  private static Control control(String name, Control.Family family) {
    return switch (family) {
      case KEYBOARD ->
          find(
                  name,
                  Stream.<Control>concat(Stream.of(Key.values()), Stream.of(MouseButton.values())),
                  BindingWords::name)
              .orElseThrow(
                  () ->
                      new IllegalArgumentException(
                          "there is no such key: name it as on a US keyboard, like \"w\", \"1\", \"space\","
                              + " \"left-shift\", \"keypad-4\" or \"mouse-right\""));
      case GAMEPAD -> padControl(name);
      case STICK -> stickControl(name);
    };
  }

  private static Control padControl(String name) {
    int plus = name.indexOf('+');
    if (plus >= 0) {
      Control second = padControl(name.substring(plus + 1));
      if (padControl(name.substring(0, plus)) instanceof PadButton held
          && !(second instanceof Chord)
          && !second.equals(held)) {
        return new Chord(held, second);
      }
      throw new IllegalArgumentException(
          "a chord is a button and one other control, like \"west+dpad-up\"");
    }
    List<Control> all =
        Stream.<Control>concat(Stream.of(PadButton.values()), Stream.of(PadAxis.values())).toList();
    return find(name, all.stream(), BindingWords::name)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "a gamepad has "
                        + all.stream().map(BindingWords::name).collect(Collectors.joining(", "))));
  }

  private static Control stickControl(String name) {
    Matcher parts = STICK.matcher(name);
    if (!parts.matches() || parts.group(2).equals("hat") == (parts.group(4) == null)) {
      throw new IllegalArgumentException(
          "name a stick's part like \"stick1.axis2\", \"stick1.button5\" or \"stick1.hat1-up\"");
    }
    String part = parts.group(2) + Objects.requireNonNullElse(parts.group(4), "");
    return new StickControl(
        Integer.parseInt(parts.group(1)),
        find(part, Stream.of(StickControl.Part.values()), BindingWords::word).orElseThrow(),
        Integer.parseInt(parts.group(3)));
  }

  private static <T> Optional<T> find(String name, Stream<T> among, Function<T, String> naming) {
    return among.filter(each -> naming.apply(each).equals(name)).findFirst();
  }

  private static String name(Control control) {
    return switch (control) {
      case Key key -> word(key).replace("digit-", "");
      case MouseButton button -> "mouse-" + word(button);
      case PadButton button -> word(button);
      case PadAxis axis -> word(axis);
      case Chord chord -> name(chord.held()) + "+" + name(chord.control());
      case StickControl stick ->
          "stick"
              + stick.stick()
              + "."
              + word(stick.part()).replaceFirst("(?=-)|$", Integer.toString(stick.number()));
    };
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
