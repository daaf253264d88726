package poolkatas.shape;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reads the classes that the rest of the build has compiled, which is why this module comes after them. */
class DependenciesTest {

    private static final Path ROOT = Tree.COURSE.root();
    private static final JavaClasses PROJECT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/jmh_generated/"))
            // One stress fixture stands in the pool's package, to reach a part that is not public.
            .withImportOption(location -> !location.contains("/jcstress/target/classes/poolkatas/pool/"))
            .importPaths(Stream.of(
                            Tree.in("solutions"),
                            Tree.in("katas/support"),
                            List.of(ROOT.resolve("jmh"), ROOT.resolve("jcstress")))
                    .flatMap(List::stream)
                    .map(module -> module.resolve("target/classes"))
                    .toList());

    @Test
    void toolsDependOnTheReferenceAndNeverTheOtherWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("course")
                .definedBy("poolkatas.course..")
                .layer("testkit")
                .definedBy("poolkatas.testkit..")
                .layer("coach")
                .definedBy("poolkatas.coach..")
                .layer("jmh")
                .definedBy("poolkatas.jmh..")
                .layer("jcstress")
                .definedBy("poolkatas.stress..")
                .layer("reference")
                .definedBy(resideInAPackage("poolkatas..")
                        .and(resideOutsideOfPackages(
                                "..course..", "..testkit..", "..coach..", "..jmh..", "..stress..")))
                .whereLayer("reference")
                .mayNotAccessAnyLayer()
                .whereLayer("course")
                .mayNotAccessAnyLayer()
                .whereLayer("testkit")
                .mayOnlyAccessLayers("course", "reference")
                .whereLayer("jmh")
                .mayOnlyAccessLayers("course", "reference")
                .whereLayer("jcstress")
                .mayOnlyAccessLayers("course", "reference")
                .whereLayer("coach")
                .mayOnlyAccessLayers("course", "testkit")
                .check(PROJECT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("poolkatas.(**)").should().beFreeOfCycles().check(PROJECT);
    }

    @Test
    void theCoreNeedsNothingButTheJdk() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("poolkatas..", "java..", "org.jspecify..")
                .check(new ClassFileImporter().importPath(ROOT.resolve("solutions/core/target/classes")));
    }
}
