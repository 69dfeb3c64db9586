package fulmar.assets.text;

import fulmar.assets.content.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the mistakes in a language file, by itself and against the English. */
final class Review {
  private static final Pattern BRACES = Pattern.compile("\\{[^{}]*}|\\{\\d|\\d}");
  private static final Pattern ARGUMENT = Pattern.compile("\\{[0-5](:\\+?(#,)?0+(\\.0+)?)?}");
  private static final Pattern TAG = Pattern.compile("<[A-Za-z0-9_:-]+\\+?>");

  private final Map<String, Entry> english;

  /** Reviews against each key's first English text. */
  Review(Map<String, Entry> english) {
    this.english = english;
  }

  List<Problem> of(Map<String, Entry> file, boolean translated) {
    List<Problem> problems = new ArrayList<>();
    file.forEach(
        (key, entry) ->
            syntax(entry)
                .or(() -> NumberStyle.objection(key, entry.text(Plural.OTHER)))
                .or(() -> translated ? difference(key, entry, file) : formWithoutOther(key, entry))
                .ifPresent(message -> problems.add(entry.problem(message))));
    return problems;
  }

  private static Optional<String> syntax(Entry entry) {
    return found(BRACES, entry).stream()
        .filter(braces -> !ARGUMENT.matcher(braces).matches())
        .findFirst()
        .map(
            braces ->
                "\""
                    + braces
                    + "\" is not an argument: write {0} to {5}, or a pattern such as {0:00},"
                    + " {0:0.0} or {0:#,0}, which is the same in every language");
  }

  /** A plural with a form missing or misspelt reads as a table of plain texts. */
  private Optional<String> formWithoutOther(String key, Entry entry) {
    String parent = key.substring(0, Math.max(0, key.lastIndexOf('.')));
    boolean counted = entry.name().equals("one") && !found(ARGUMENT, entry).isEmpty();
    return counted && !english.containsKey(parent + ".two")
        ? Optional.of(pluralAdvice(parent))
        : Optional.empty();
  }

  private static String pluralAdvice(String key) {
    return "\""
        + key
        + "\" is one text, or a plural with the form \"other\" and any of zero, one, two, few and"
        + " many";
  }

  private Optional<String> difference(String key, Entry entry, Map<String, Entry> file) {
    Entry original = english.get(key);
    if (original == null) {
      return stray(key, file);
    }
    Set<String> wanted = marks(original);
    Set<String> given = marks(entry);
    if (entry.text(Plural.OTHER).isBlank() && !original.text(Plural.OTHER).isBlank()) {
      return Optional.of("this is empty: translate it, or remove it to show the English");
    }
    return wanted.equals(given)
        ? Optional.empty()
        : Optional.of(
            "this has "
                + listed(given)
                + ", but the English has "
                + listed(wanted)
                + ": copy them untranslated from \""
                + original.text(Plural.OTHER)
                + "\"");
  }

  /** A key that is like none may belong to a mod that is not installed, and is let be. */
  private Optional<String> stray(String key, Map<String, Entry> file) {
    String parent = key.substring(0, Math.max(0, key.lastIndexOf('.')));
    if (english.containsKey(parent)) {
      return Optional.of(pluralAdvice(parent));
    }
    return english.keySet().stream()
        .filter(known -> !file.containsKey(known) && oneSlipApart(loose(key), loose(known)))
        .findFirst()
        .map(known -> "no English text has this key: did you mean \"" + known + "\"?");
  }

  private static String loose(String key) {
    return key.toLowerCase(Locale.ROOT).replaceAll("[\\s_]", "-");
  }

  /** Whether one letter is added, lost or changed, or two are swapped. A digit is no slip. */
  private static boolean oneSlipApart(String a, String b) {
    int start = 0;
    int endA = a.length();
    int endB = b.length();
    while (start < endA && start < endB && a.charAt(start) == b.charAt(start)) {
      start++;
    }
    while (endA > start && endB > start && a.charAt(endA - 1) == b.charAt(endB - 1)) {
      endA--;
      endB--;
    }
    String left = a.substring(start, endA);
    String right = b.substring(start, endB);
    boolean swapped = left.length() == 2 && right.equals(left.substring(1) + left.charAt(0));
    return (swapped || (left.length() <= 1 && right.length() <= 1))
        && (left + right).chars().noneMatch(Character::isDigit);
  }

  /** The arguments, whatever their patterns, and the tags, whatever their case. */
  private static Set<String> marks(Entry entry) {
    Set<String> marks = new TreeSet<>();
    found(ARGUMENT, entry).forEach(argument -> marks.add(argument.substring(0, 2) + "}"));
    found(TAG, entry).forEach(tag -> marks.add(tag.toLowerCase(Locale.ROOT)));
    return marks;
  }

  private static List<String> found(Pattern pattern, Entry entry) {
    return entry.forms().values().stream()
        .flatMap(text -> pattern.matcher(text).results().map(MatchResult::group))
        .toList();
  }

  private static String listed(Set<String> marks) {
    return marks.isEmpty() ? "no argument or tag" : String.join(" ", marks);
  }
}
