#include "app/files/input.h"
#include "core/teach/worksheet.h"
#include "tests/support/helpers.h"
#include "tests/support/scenes.h"
#include "tests/support/workbench.h"
#include "ui/export/document_json.h"
#include "ui/export/export.h"
#include "ui/picture/maths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

#include <random>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

const QStringList everyGame{"nim 3 4 5",
                            "take(1,3,4) 14 99",
                            "kayles 7",
                            "moore(2) 1 2 3",
                            "misere nim 1 1 2",
                            "stairs 2 1 3",
                            "coins 1 5 6 9",
                            "wythoff 3 7",
                            "digraph{a->b->c->a; c->d; b->e} a",
                            "nim 2 + digraph{a->b} a + stairs 1 2",
                            "shannon{s--a; s--a; a--t; s--b; b--t; a--b} s t",
                            "bridgit 3 claimed(1) deleted(2)"};

const QString hardLabels =
    "digraph{\"50%\"->a_1->\"#2\"->\"{1,3}\"->\"<&>\"->\"&lt;\"->\"$v_1$\"->\"$\\input{secret}$\"->"
    "\"\\input{secret}\"->\"^^5cinput secret \"}";

QByteArray bytesOf(Format format, const Document& document, const ExportOptions& options = {})
{
    Budget unlimited;
    return exportBytes(format, {document}, options, unlimited).value().front();
}

QByteArray reopened(const QByteArray& figure)
{
    const auto reading = readContents(figure, {});
    return reading && reading->document ? toJson(*reading->document) : QByteArray();
}

Picture pictureOf(const QString& text, const ExportOptions& options)
{
    Budget unlimited;
    return drawForExport({sceneOf(text).document}, options, unlimited).value().stills.front().picture;
}

/// How much of a line through the middle of the shape stands out from the paper once its colour is gone.
double inkedShare(const Shape& shape, Role role, ThemeName name)
{
    constexpr int width = 40;
    Picture picture{.frame = Rect::around({}, width, 10)};
    picture.add(Key("shape"), shape, role);
    const Theme theme = Theme::forFigures(name);
    Budget unlimited;
    const QImage image = toImage(picture, {theme}, unlimited).value();
    double inked = 0;
    for (int x = 0; x < width; ++x)
        inked += std::abs(qGray(image.pixel(x, 5)) - qGray(theme.palette().paper.rgb())) > 90 ? 1 : 0;
    return inked / width;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void otherProgramsReadEveryView_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("text");
        QTest::newRow("heaps") << QStringList{"take(1,3,4) 5 2"} << "sg(5) = 3";
        QTest::newRow("chart") << QStringList{"take(1,3,4) 5", "--view", "chart"} << "period 7 from heap 0, proved";
        QTest::newRow("xor table") << QStringList{"nim 13 12 8", "--view", "xor"} << "xor";
        QTest::newRow("state graph") << QStringList{"nim 1 2", "--view", "graph"} << "0,2";
        QTest::newRow("stairs") << QStringList{"stairs 2 1 3", "--theme", "dark"} << "step 3";
        QTest::newRow("Bridg-it") << QStringList{"bridgit 3 claimed(1) deleted(2)", "--view", "both"}
                                  << "Contracted graph";
        QTest::newRow("contracted") << QStringList{"shannon{s--one--two--t; s--t} s t claimed(2)", "--view",
                                                   "contracted", "--no-legend"}
                                    << "one, two";
        const QString label(40, 'W');
        QTest::newRow("a long label on the first vertex")
            << QStringList{"digraph{a->a; a->b; a[label=" + label + "]} a", "--no-legend"} << label;
        QTest::newRow("a loop and a long label at the edge")
            << QStringList{"digraph{a->a; a->b; b[label=" + label + "]; b->b} a", "--no-legend"} << label;
    }

    void otherProgramsReadEveryView()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, text);
        const Workbench bench;
        for (const char* name : {"a.svg", "a.pdf", "a.png", "a.gif", "b.tex"}) {
            bench.exportAs(name, arguments);
            const QImage image = bench.render(name);
            const QRect ink = inkOf(image);
            QVERIFY2(image.rect().adjusted(3, 3, -3, -3).contains(ink), name);
            QVERIFY2(ink.width() > image.width() * 0.6 && ink.height() > image.height() * 0.55, name);
        }
        QVERIFY(bench.textsOf("a.svg").join('\n').contains(text));
        QVERIFY2(bench.pagesOf("a.pdf").join('\f').contains(text), qPrintable(bench.pagesOf("a.pdf").join('\f')));
        QVERIFY(bench.pagesOf("b.pdf").join('\f').contains(text));
        QCOMPARE(bench.pagesOf("b.pdf").size(), 1);
        // Its listing has two lines of heading, and then one for each bitmap.
        QCOMPARE(bench.run("pdfimages", {"-list", "a.pdf"}).count('\n'), 2);
    }

    void tikzFitsAnArticleThatLoadsNothingElse()
    {
        const Workbench bench;
        QString article = "\\documentclass{article}\\usepackage{tikz}\\begin{document}\n";
        for (qsizetype i = 0; i < everyGame.size(); ++i) {
            bench.write(QString("f%1.tikz").arg(i), bytesOf(Format::Tikz, lessonOn(everyGame[i])));
            article += QString("\\input{f%1.tikz}\\newpage\n").arg(i);
        }
        bench.write("notes.tex", article.toUtf8() + "\\end{document}\n");
        QCOMPARE(bench.pagesOf(bench.compile("notes.tex")).size(), everyGame.size());
    }

    void tikzNamesItsNodesAndRoundsItsNumbers()
    {
        const Workbench bench;
        bench.exportAs("a.tikz", {"digraph{start->end; end[label=\"$v_1$\"]} start"});
        const QString tikz = bench.read("a.tikz");
        QVERIFY(tikz.contains("nb arrow] (start) -- (end);"));
        QVERIFY(tikz.contains("{$v_1$};"));
        QVERIFY(!tikz.contains(QRegularExpression("\\d\\.\\d{3}")));
    }

    void labelsStayText()
    {
        const Workbench bench;
        bench.write("secret.tex", "LEAKED");
        for (const char* name : {"a.svg", "a.dot", "a.pdf", "b.tex"})
            bench.exportAs(name, {hardLabels});
        bench.run("dot", {"-Tsvg", "-o", "dot.svg", "a.dot"});
        const QString typeset = bench.pagesOf(bench.compile("b.tex")).front();
        for (const char* label : {"50%", "a_1", "#2", "{1,3}", "<&>", "&lt;", "\\input{secret}"}) {
            QVERIFY2(bench.textsOf("a.svg").contains(label), label);
            QVERIFY2(bench.textsOf("dot.svg").contains(label), label);
            QVERIFY2(bench.pagesOf("a.pdf").front().contains(label), label);
            // TeX draws an underscore as a rule.
            QVERIFY2(typeset.contains(QString(label).replace('_', ' ')), qPrintable(label + (" in " + typeset)));
        }
        QVERIFY(bench.textsOf("a.svg").contains("v1"));
        QVERIFY(bench.read("b.tex").contains("{$v_1$}"));
        QVERIFY(!typeset.contains("LEAKED") && !bench.read("b.log").contains("secret.tex"));
    }

    void onlyPlainMathsIsMaths()
    {
        QCOMPARE(shownText("$\\alpha_{12}' \\oplus x^2$ and $v_b$"), "α₁₂′ ⊕ x² and v_b");
        for (const char* text : {"$5-$6", "$a_1_2$", "$a^^5c$", "${$", "$a_{1$", "$\\write18{ls}$", "$\\alphax$",
                                 "$a%$", "$a#$", "$$", "$ a$", "$a\\$"})
            QCOMPARE(shownText(text), text);
    }

    void whateverALabelHoldsTexCompiles()
    {
        const QStringList pieces = QString("$ $ $ $ _ ^ ' { } \\ a 1 \\alpha \\ne \\{ \\} \\to \\prime \\langle "
                                           "\\Leftrightarrow \\setminus - % # & ~ \" é ⊕ ₁ ² ` [ < |")
                                       .split(' ')
                                   << " ";
        std::mt19937 random(1);
        QString body;
        for (int label = 0; label < 4000; ++label) {
            QString text = "$a";
            for (auto length = random() % 7; length > 0; --length)
                text += pieces[static_cast<qsizetype>(random() % pieces.size())];
            body += "\\mbox{" + texText(text + "$") + "}\\par\n";
        }
        const Workbench bench;
        bench.write("a.tex", "\\documentclass{article}\\begin{document}\n" + body.toUtf8() + "\\end{document}\n");
        QVERIFY(bench.pagesOf(bench.compile("a.tex")).size() > 50);
    }

    void bytesDoNotDependOnTheLocale()
    {
        const Workbench bench;
        for (const QString ending : {".svg", ".tikz", ".tex", ".dot"}) {
            for (const QString locale : {"C", "ru_RU.UTF-8", "zh_CN.UTF-8"}) {
                bench.run(PROGRAM, {"export", "shannon{s--Ёж--t; s--必败--t; Ёж--必败} s t", "-o", locale + ending},
                          locale);
                QCOMPARE(bench.read(locale + ending), bench.read("C" + ending));
            }
        }
        QVERIFY(bench.read("C.tex").startsWith("% !TeX program = lualatex\n"));
        bench.exportAs("ru.tikz", {"stairs 2 1 3", "--lang", "ru"});
        QVERIFY(QString(bench.read("ru.tikz")).contains(QRegularExpression("[а-я]{4}")));
        QVERIFY(bench.read("ru.tikz").split('\n').front().contains("lualatex"));
    }

    void tikzHasDecimalPointsInRussianToo()
    {
        const Workbench bench;
        bench.run(PROGRAM, {"export", "bridgit 2", "-o", "ru.tikz", "--lang", "ru"}, "ru_RU.UTF-8");
        const QString tikz = bench.read("ru.tikz");
        QVERIFY(tikz.contains(QRegularExpression(R"(\(\d+\.\d+,\d+\.\d+\))")));
        QVERIFY(tikz.contains(QRegularExpression(R"(\d\.\dpt)")));
        // A decimal comma would stand in a length, or give a point more than two numbers.
        QVERIFY(!tikz.contains(QRegularExpression(R"(\d,\d+(pt|cm)|\d,-?\d+,-?\d)")));
    }

    void graphvizKeepsThePlacesAndTheEdges()
    {
        const Workbench bench;
        const Document document = lessonOn("shannon{s--a; s--a; a--t; s--b; b--t; a--b} s t");
        bench.write("a.dot", bytesOf(Format::Dot, document));
        const QJsonDocument graph = QJsonDocument::fromJson(bench.run("dot", {"-Tjson0", "a.dot"}).toUtf8());
        QCOMPARE(graph["edges"].toArray().size(), 6);
        const auto placeOf = [&](int vertex) {
            const QStringList numbers = graph["objects"][vertex]["pos"].toString().split(',');
            return Point{numbers[0].toDouble(), -numbers[1].toDouble()} * (1 / 0.75);
        };
        const VertexPlaces& places = *document.layout.begin()->second;
        for (int vertex = 1; vertex < 4; ++vertex)
            QVERIFY((placeOf(vertex) - placeOf(0) - (places[VertexId(vertex)] - places.front())).length() < 1);
        QCOMPARE(bench.positionIn("a.dot"), textOf(document.start));

        bench.exportAs("contracted.dot", {"shannon{s--a; a--t; s--t} s t claimed(1)", "--view", "contracted"});
        QCOMPARE(bench.positionIn("contracted.dot"), "shannon{s--t; s--t} s t");
        bench.exportAs("states.dot", {"nim 1 2"});
        QCOMPARE(bench.run("dot", {"-Tplain", "states.dot"}).count("\nnode "), 6);
    }

    void figuresReopenWithTheirMovesLayoutAndNotes()
    {
        for (const QString& game : everyGame) {
            const Document document = lessonOn(game);
            for (const Format format : {Format::Svg, Format::Png, Format::Tikz, Format::Tex, Format::Document}) {
                QByteArray figure = bytesOf(format, document);
                QCOMPARE(reopened(figure), toJson(document));
                if (format != Format::Png)
                    QCOMPARE(reopened("\xEF\xBB\xBF" + figure.replace("\n", "\r\n")), toJson(document));
                QCOMPARE(reopened(bytesOf(format, document, {.hidesAnswers = true})),
                         toJson({document.position(), document.layout}));
            }
        }
    }

    void aFigureSurvivesItsEditor()
    {
        const Document document = lessonOn("bridgit 3");
        QByteArray svg = bytesOf(Format::Svg, document);
        svg.replace(" xmlns:nimbridge=\"urn:nimbridge\"", "").replace("nimbridge:document", "ns1:document");
        svg.replace("<svg ", "<!-- Edited -->\n<svg xmlns:ns1='urn:nimbridge' ").replace("\n  ", "\r\n\t\t");
        QCOMPARE(reopened(svg), toJson(document));
        const QByteArray pasted = "My notes\n" + bytesOf(Format::Tikz, document).replace("\n", "\n    ") + "More\n";
        QCOMPARE(reopened(pasted + bytesOf(Format::Tikz, lessonOn("nim 5 5"))), toJson(document));
    }

    void figuresOfTheFirstReleaseStillOpen()
    {
        QFile saved(TEST_DATA "/figures/figure.nimbridge");
        QVERIFY(saved.open(QIODevice::ReadOnly));
        const Document document = documentFromJson(saved.readAll()).value();
        QCOMPARE(textOf(document.position()), "shannon{s--a; a--t; s--b; b--t; a--b} s t claimed(5) turn(cut)");
        for (const QString ending : {"svg", "png", "tikz", "tex"}) {
            QFile figure(TEST_DATA "/figures/figure." + ending);
            QVERIFY(figure.open(QIODevice::ReadOnly));
            QCOMPARE(reopened(figure.readAll()), toJson(document));
        }
    }

    void aFigureWithNoPositionSaysSo()
    {
        const Workbench bench;
        bench.exportAs("a.svg", {"nim 3"});
        bench.run("rsvg-convert", {"-o", "a.png", "a.svg"});
        bench.write("b.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>");
        bench.write("b.tex", "% mine\n\\begin{tikzpicture} \\draw (0,0) -- (1,1);\n\\end{tikzpicture}\n");
        bench.write("c.svg", bench.read("a.svg").left(400));
        for (const QString name : {"a.png", "b.svg", "b.tex", "c.svg"}) {
            const auto outcome = bench.attempt(PROGRAM, {"solve", name});
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.err.contains(name == "c.svg" ? "damaged" : "holds no position"), qPrintable(outcome.err));
        }
    }

    void bothVersionsHaveTheSameGeometry()
    {
        for (const QString& game : everyGame + QStringList{"nim 1 2 3", "stairs 0 5", "stairs 17 0 9", "bridgit 2",
                                                           "bridgit 5 turn(cut)", "shannon{s--a--b--t; s--b} s t"}) {
            const ExportSource source{sceneOf(game).document, analysisOf(game)};
            for (const View view : viewsOf(source)) {
                if (view == View::Graph && !game.contains(QRegularExpression("^(nim 1|shannon|bridgit)")))
                    continue;
                const Picture teachers = pictureOf(game, {.view = view});
                const Picture students = pictureOf(game, {.view = view, .hidesAnswers = true});
                QVERIFY2(teachers.frame == students.frame,
                         qPrintable(game + " in view " + QString::number(static_cast<int>(view))));
                for (const Item& item : students.items) {
                    const auto twin = std::ranges::find(teachers.items, item.key, &Item::key);
                    if (item.target && twin != teachers.items.end())
                        QVERIFY2(centreOf(item) == centreOf(*twin), qPrintable(game));
                }
            }
        }
    }

    void theGeometryIsTheSameOnRandomProblemsToo()
    {
        Budget unlimited;
        const auto problems = makeProblems(
            {{"nim a b c", "stairs a b c d", "coins a b c", "wythoff a b", "lasker a b", "digraph", "shannon"},
             9,
             140,
             1},
            unlimited);
        for (const AnalysisPtr& problem : problems.value()) {
            const QString game = QString::fromStdString(problem->position().text());
            QVERIFY2(pictureOf(game, {}).frame == pictureOf(game, {.hidesAnswers = true}).frame, qPrintable(game));
        }
    }

    // Each pair looks the same and has opposite answers, so any trace of an answer would tell their files apart.
    void theStudentsFileHoldsNoTraceOfTheAnswer()
    {
        const auto drawing = [](const QString& game, View view) {
            const Picture picture = pictureOf(game, {.view = view, .hidesAnswers = true});
            return toSvg(picture, {}) + tikzFile(picture, {}, {}).toUtf8();
        };
        QCOMPARE(drawing("take(1..3) 4", View::Board), drawing("take(1..4) 4", View::Board));
        QCOMPARE(drawing("moore(2) 1 1 1", View::Board), drawing("misere moore(2) 1 1 1", View::Board));
        QCOMPARE(drawing("nim 3 4 5", View::Xor), drawing("nim 1 4 5", View::Xor));
        QCOMPARE(drawing("shannon{s--a--t; s--b--t; a--b} s t", View::Both),
                 drawing("shannon{s--a--t; s--b--t; a--b} s t turn(cut)", View::Both));

        const Workbench bench;
        for (const char* name : {"a.svg", "a.tikz", "a.dot"}) {
            bench.exportAs(name, {"nim 3 4 5", "--hide-answers"});
            QVERIFY2(!QString(bench.read(name)).contains(QRegularExpression("winning|to win|xlabel|Green|00875f")),
                     name);
        }
        bench.exportAs("chart.svg", {"take(1,3,4) 14", "--view", "chart", "--hide-answers"});
        QVERIFY(!QString(bench.read("chart.svg")).contains(QRegularExpression("period|class=.bar|<circle")));
    }

    void thePrintThemeIsGreyAndStillTellsThingsApart()
    {
        const Workbench bench;
        bench.exportAs("a.png", {"bridgit 3", "--theme", "print", "--view", "both"});
        QVERIFY(bench.render("a.png").allGray());
        const Theme grey = Theme::print();
        QVERIFY(grey.style(Role::Win).fill.lightness() - grey.style(Role::Loss).fill.lightness() > 200);
        QVERIFY(grey.style(Role::FirstSet).dash != grey.style(Role::SecondSet).dash);
        QVERIFY(grey.style(Role::WinningStone).fill.lightness() - grey.style(Role::Stone).fill.lightness() > 100);
    }

    // The printer may be grey whichever theme the figure has.
    void inGreyEveryThemeTellsPFromNAndTheTreesApart()
    {
        const auto shows = [](const QString& game, Role role) {
            return std::ranges::count(pictureOf(game, {}).items, role, &Item::role) > 0;
        };
        QVERIFY(shows("digraph{a->b} a", Role::Win) && shows("digraph{a->b} a", Role::Loss));
        QVERIFY(shows("bridgit 3", Role::FirstSet) && shows("bridgit 3", Role::SecondSet));
        const Shape vertex = Disc{{}, metrics::vertexRadius};
        const Shape edge = Curve{Cubic::line({-50, 0}, {50, 0})};
        for (const ThemeName theme : {ThemeName::Light, ThemeName::Dark, ThemeName::Print}) {
            QVERIFY(inkedShare(vertex, Role::Loss, theme) > 0.9 && inkedShare(vertex, Role::Win, theme) < 0.3);
            QCOMPARE(inkedShare(edge, Role::FirstSet, theme), 1);
            QVERIFY(inkedShare(edge, Role::SecondSet, theme) > 0.2 && inkedShare(edge, Role::SecondSet, theme) < 0.8);
        }
    }

    void aPngHasItsScaleAndTransparency()
    {
        const Workbench bench;
        bench.exportAs("one.png", {"nim 3 4 5", "--scale", "1"});
        bench.exportAs("three.png", {"nim 3 4 5", "--scale", "3", "--transparent"});
        QCOMPARE(bench.render("three.png").size(), bench.render("one.png").size() * 3);
        QCOMPARE(bench.render("one.png").pixelColor(0, 0), QColor(Qt::white));
        QCOMPARE(bench.render("three.png").pixelColor(0, 0).alpha(), 0);
    }

    void theStudentsCoinsHaveNoStaircase()
    {
        const Workbench bench;
        bench.exportAs("key.svg", {"coins 1 5 6 9"});
        bench.exportAs("sheet.svg", {"coins 1 5 6 9", "--hide-answers"});
        QVERIFY(bench.textsOf("key.svg").contains("step 1"));
        QCOMPARE(bench.textsOf("sheet.svg").filter(QRegularExpression("^\\d$")).size(), 9);
        QVERIFY(bench.textsOf("sheet.svg").filter("step").empty());
    }

    void aLabelKeepsItsLinesAndItsAmpersand()
    {
        const Workbench bench;
        bench.write("a.dot", R"(digraph{a[label="one\ntwo\l"]; b[label="R&D;"]; c[label="&amp;lt;"]; a->b->c})");
        bench.exportAs("a.svg", {"a.dot"});
        const QStringList texts = bench.textsOf("a.svg");
        QVERIFY(texts.contains("one") && texts.contains("two") && texts.contains("R&D;") && texts.contains("&lt;"));
        bench.exportAs("b.dot", {"a.dot"});
        QCOMPARE(bench.positionIn("b.dot"), bench.positionIn("a.dot"));
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
