package sheetpack;

import java.util.ArrayList;
import java.util.List;

/**
 * A line of the text in which generated code lists fields or members: "detail=name". They are text because the code to
 * make an object for each would outgrow a method, and there are several texts because a constant has a limit too.
 */
final class Listing {
    final String detail;
    final String name;

    private Listing(String line) {
        int sign = line.indexOf('=');
        String escaped = line.substring(sign + 1);
        detail = line.substring(0, sign);
        name = escaped.indexOf('%') < 0 ? escaped : escaped.replace("%0A", "\n").replace("%25", "%");
    }

    static List<Listing> parse(String[] texts) {
        List<Listing> listings = new ArrayList<>();
        for (String text : texts) {
            for (String line : text.split("\n")) {
                listings.add(new Listing(line));
            }
        }
        return listings;
    }
}
