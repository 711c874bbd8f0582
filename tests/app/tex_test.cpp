#include "tests/support/helpers.h"
#include "tests/support/workbench.h"

#include <QTest>

using namespace nimbridge::test;

/// What needs more of TeX than pdflatex and TikZ. `./run test tex` installs that and runs this.
class TexTest : public QObject {
    Q_OBJECT

private slots:
    void figuresGoInAPlainFrameWithBabel_data()
    {
        QTest::addColumn<QString>("preamble");
        QTest::newRow("Russian") << "\\usepackage[T2A]{fontenc}\\usepackage[russian]{babel}";
        QTest::newRow("French") << "\\usepackage[french]{babel}";
        QTest::newRow("Spanish") << "\\usepackage[spanish]{babel}";
    }

    void figuresGoInAPlainFrameWithBabel()
    {
        QFETCH(QString, preamble);
        const Workbench bench;
        const QStringList games{"digraph{\"#2\"->\"<\\\"a;b:c!?>\"->\"50%\"->\"#2\"; \"50%\"->\"$x_1<2$\"; \"~é\"}",
                                "stairs 2 1 3", "bridgit 4 claimed(1)", "take(1,3,4) 14 30"};
        QByteArray talk = "\\documentclass{beamer}" + preamble.toUtf8() + "\\usepackage{tikz}\\begin{document}\n";
        for (qsizetype i = 0; i < games.size(); ++i) {
            const QString name = QString("f%1.tikz").arg(i);
            bench.exportAs(name, {games[i]});
            talk += "\\begin{frame}{Read}\\input{" + name.toUtf8() + "}\\end{frame}\n";
            talk += "\\begin{frame}{Pasted}\n" + bench.read(name) + "\\end{frame}\n";
        }
        bench.write("talk.tex", talk + "\\end{document}\n");
        const QStringList pages = bench.pagesOf(bench.compile("talk.tex"));
        QCOMPARE(pages.size(), 2 * games.size());
        QVERIFY(pages[6].contains("30"));
    }

    void aLessonCompilesUntouched()
    {
        const Workbench bench;
        bench.write("a.md", contentsOf(TEST_DATA "/awkward.md"));
        bench.write("secret.tex", "LEAKED");
        QImage photo(900, 600, QImage::Format_RGB32);
        photo.fill(Qt::red);
        QVERIFY(photo.save(bench.path("photo.png")));
        bench.exportAs("a.tex", {"a.md"});
        const QString text = bench.pagesOf(bench.compile("a.tex")).join(' ');
        QVERIFY(text.contains("LABEL #2") && text.contains("\\end{frame}") && !text.contains("LEAKED"));
        QVERIFY(bench.read("a.tex").contains("\\note{NOTE-TWO") && !text.contains("NOTE-TWO"));
        for (const QString code : {"en", "ru", "zh"}) {
            bench.exportAs("b.tex", {SOURCE_ROOT "/resources/lessons/" + code + "/13-a-first-lecture.md", "--lang",
                                     code, "--hide-answers"});
            QVERIFY(!bench.read("b.tex").contains("\\note{"));
            QVERIFY(bench.pagesOf(bench.compile("b.tex", code == "en" ? "pdflatex" : "lualatex")).size() > 50);
        }
    }

    void everyStepIsAnOverlay_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("theme");
        QTest::newRow("xor table") << "nim 13 12 8" << "light";
        QTest::newRow("stairs") << "stairs 2 1 3" << "print";
        QTest::newRow("graph") << "digraph{a->b->c->d; a->c; b->d; d->e->f->g->h->i->j->k} a" << "dark";
        QTest::newRow("trees") << "bridgit 2" << "light";
    }

    void everyStepIsAnOverlay()
    {
        QFETCH(QString, game);
        QFETCH(QString, theme);
        const Workbench bench;
        bench.exportAs("a.tex", {game, "--steps", "--theme", theme});
        const QStringList pages = bench.pagesOf(bench.compile("a.tex"));
        QCOMPARE(pages.size(), analysisOf(game)->explanations.front().length() + 1);
        for (qsizetype page = 0; page < pages.size(); ++page)
            QVERIFY2(pages[page].contains(QString::number(page + 1) + ". "), qPrintable(pages[page]));
    }

    void russianAndChineseCompileWithLualatex()
    {
        const Workbench bench;
        bench.exportAs("figure.tex", {"digraph{必败->Ёж} 必败"});
        const QString text = bench.pagesOf(bench.compile("figure.tex", "lualatex")).join('\f');
        QVERIFY2(text.contains("必败") && text.contains("Ёж") && !text.contains('\f'), qPrintable(text));
        for (const QString language : {"ru", "zh"}) {
            bench.exportAs("steps.tex", {"nim 3 4 5", "--steps", "--lang", language});
            bench.run(PROGRAM, {"worksheet", "nim a b", "shannon", "--to", "5", "--count", "3", "--seed", "1", "-o",
                                "sheet.tex", "--key", "key.tex", "--lang", language});
            for (const char* name : {"steps.tex", "key.tex"}) {
                QVERIFY(bench.read(name).startsWith("% !TeX program = lualatex\n"));
                QVERIFY(bench.pagesOf(bench.compile(name, "lualatex"))
                            .front()
                            .contains(QRegularExpression(language == "ru" ? "\\p{Cyrillic}" : "\\p{Han}")));
            }
        }
    }

    void aFigureIsOnePageOfStandaloneAndTakesItsScale()
    {
        const Workbench bench;
        bench.exportAs("f.tikz", {"digraph{a->b} a"});
        const auto sizeOf = [&](const QByteArray& before) {
            bench.write("s.tex", "\\documentclass[tikz]{standalone}\\begin{document}" + before +
                                     "\\input{f.tikz}\\end{document}\n");
            const QString pdf = bench.compile("s.tex");
            return bench.pagesOf(pdf).size() == 1 ? bench.render(pdf).width() : 0;
        };
        const int natural = sizeOf("");
        QVERIFY(natural > 50 && std::abs(sizeOf("\\def\\nbscale{2}") - 2 * natural) <= 2);
    }
};

QTEST_GUILESS_MAIN(TexTest)
#include "tex_test.moc"
