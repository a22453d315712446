package sheetpack;

import java.util.HashMap;
import java.util.Map;

/** A root struct and its subtypes, as one pack has them. */
final class Family {
    /** A type that the generated code knows. */
    static final class Member {
        final PackRecordType type;
        final PackField[] fields;

        Member(PackRecordType type, PackField[] fields) {
            this.type = type;
            this.fields = fields;
        }
    }

    private final StoredSet root;
    private final Map<Integer, Member> membersById = new HashMap<>();
    private Member rootMember;

    Family(StoredSet root) {
        this.root = root;
    }

    /** Has a member read the values of a set and of its subtypes, until one of those is added in turn. */
    void add(StoredSet set, Member member) {
        if (set == root) {
            rootMember = member;
        }
        membersById.put(set.id, member);
        for (StoredSet subtype : set.subtypes) {
            add(subtype, member);
        }
    }

    Values valuesOf(Column column) {
        return new Values() {
            @Override
            Object at(int position) {
                int row = column.array.at(position);
                Member member = root.subtypes.isEmpty() ? rootMember : membersById.get(root.typeIdAt(row));
                if (member == null) {
                    throw new IndexOutOfBoundsException("a value's type lies outside its family");
                }
                return member.type.create(member.fields, row);
            }
        };
    }
}
