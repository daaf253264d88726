package poolkatas.coach.skeleton;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ParserConfiguration.LanguageLevel;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.Modifier;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.body.ConstructorDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.InitializerDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.comments.Comment;
import com.github.javaparser.ast.comments.JavadocComment;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.nodeTypes.modifiers.NodeWithPrivateModifier;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExplicitConstructorInvocationStmt;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import poolkatas.coach.build.SetupException;

/** Takes the design out of a source file and leaves the contract: Javadoc, signatures and the given members. */
final class Stripper {

    private static final Pattern JAVADOC_REFERENCE = Pattern.compile("@(?:link|linkplain|throws|see)[\\s*]+(\\w+)");

    private final List<String> given;
    private final List<String> hidden;
    private final Set<String> unseen;

    Stripper(List<String> given, List<String> hidden) {
        this.hidden = hidden;
        this.given = given;
        this.unseen = new HashSet<>(given);
    }

    /** The given members that none of the files so far has had. */
    Set<String> unseen() {
        return unseen;
    }

    String strip(String name, String source) {
        CompilationUnit unit = parse(name, source);
        Edits edits = new Edits(source);
        unit.getTypes().forEach(type -> stripType(type, edits));
        unit.getAllComments().stream()
                .filter(comment -> !(comment instanceof JavadocComment))
                .forEach(edits::remove);
        return withoutUnusedImports(name, withoutHiddenAnnotations(name, edits.apply()))
                .replaceAll("(?m)[ \\t]+$", "")
                .replaceAll("\n{3,}", "\n\n")
                .replaceAll("\n\n( *})", "\n$1");
    }

    private void stripType(TypeDeclaration<?> type, Edits edits) {
        for (BodyDeclaration<?> member : type.getMembers()) {
            List<String> names = namesOf(member).stream()
                    .map(name -> type.getNameAsString() + "." + name)
                    .toList();
            if (names.stream().anyMatch(given::contains)) {
                names.forEach(unseen::remove);
                edits.keep(edits.startWithComments(member), edits.endOfLine(member));
            } else if (isDesign(member)) {
                member.getComment().ifPresent(edits::remove);
                edits.remove(member);
            } else {
                stripMember(type.getNameAsString(), member, edits);
            }
        }
    }

    private void stripMember(String type, BodyDeclaration<?> member, Edits edits) {
        member.getAnnotationByClass(SuppressWarnings.class).ifPresent(edits::remove);
        String constructor = "the " + type + " constructor";
        if (member instanceof TypeDeclaration<?> nested) {
            stripType(nested, edits);
        } else if (member instanceof ConstructorDeclaration declaration) {
            stub(member, declaration.getBody(), constructor, edits);
        } else if (member instanceof CompactConstructorDeclaration declaration) {
            stub(member, declaration.getBody(), constructor, edits);
        } else if (member instanceof MethodDeclaration method) {
            method.getModifiers().stream()
                    .filter(modifier -> modifier.getKeyword() == Modifier.Keyword.SYNCHRONIZED)
                    .forEach(edits::remove);
            method.getBody().ifPresent(body -> stub(member, body, type + "." + method.getName(), edits));
        }
    }

    private static void stub(Node member, BlockStmt body, String what, Edits edits) {
        String indent = " ".repeat(member.getBegin().orElseThrow().column - 1);
        // Without its call of super(...), a constructor may not compile.
        String superCall = body.findFirst(ExplicitConstructorInvocationStmt.class, call -> !call.isThis())
                .map(call -> indent + "    " + edits.textOf(call) + "\n")
                .orElse("");
        String todo = "throw new UnsupportedOperationException(\"" + Skeleton.TODO + what + "\");";
        edits.replace(body, "{\n" + superCall + indent + "    " + todo + "\n" + indent + "}");
    }

    private static boolean isDesign(BodyDeclaration<?> member) {
        return member instanceof InitializerDeclaration
                || (member instanceof NodeWithPrivateModifier<?> modifiers && modifiers.isPrivate());
    }

    private static List<String> namesOf(BodyDeclaration<?> member) {
        if (member instanceof FieldDeclaration field) {
            return field.getVariables().stream()
                    .map(NodeWithSimpleName::getNameAsString)
                    .toList();
        }
        return member instanceof NodeWithSimpleName<?> named ? List.of(named.getNameAsString()) : List.of();
    }

    // A pass of its own, because given members lose them too.
    private String withoutHiddenAnnotations(String name, String source) {
        Edits edits = new Edits(source);
        parse(name, source)
                .findAll(
                        AnnotationExpr.class, it -> hidden.contains(it.getName().getIdentifier()))
                .forEach(edits::remove);
        return edits.apply();
    }

    // An import of ReentrantLock would give the design away.
    private static String withoutUnusedImports(String name, String source) {
        CompilationUnit unit = parse(name, source);
        Set<String> used = new HashSet<>();
        unit.findAll(SimpleName.class).forEach(simple -> used.add(simple.getIdentifier()));
        unit.findAll(AnnotationExpr.class).forEach(annotation -> used.add(annotation.getNameAsString()));
        for (Comment comment : unit.getAllComments()) {
            JAVADOC_REFERENCE.matcher(comment.getContent()).results().forEach(match -> used.add(match.group(1)));
        }
        Edits edits = new Edits(source);
        for (ImportDeclaration declaration : unit.getImports()) {
            if (!declaration.isAsterisk()
                    && !used.contains(declaration.getName().getIdentifier())) {
                edits.remove(declaration);
            }
        }
        return edits.apply();
    }

    private static CompilationUnit parse(String name, String source) {
        ParseResult<CompilationUnit> result =
                new JavaParser(new ParserConfiguration().setLanguageLevel(LanguageLevel.JAVA_25)).parse(source);
        if (!result.isSuccessful()) {
            throw new SetupException("Cannot parse the reference's " + name + ": "
                    + result.getProblem(0).getVerboseMessage());
        }
        return result.getResult().orElseThrow();
    }
}
