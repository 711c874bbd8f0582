#include "tests/support/workbench.h"
#include "ui/picture/maths.h"
#include "ui/picture/set_line.h"
#include "ui/prose/caption.h"
#include "ui/text/words.h"

#include <QDir>
#include <QFile>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

class ProseTest : public QObject {
    Q_OBJECT

private slots:
    void formulasAreKeptFromMarkdown()
    {
        const Prose prose =
            readProse("Let $a_1 * b_1 * c$ be **$x^2$**, for $5 and $6. `$y_1$` $\\nosuch x$\n\n$$\\{n\\}$$");
        QCOMPARE(spokenText(prose.paragraphs), "Let a₁ ∗ b₁ ∗ c be x², for $5 and $6. $y_1$ $\\nosuch x$\n{n}");
        QCOMPARE(prose.paragraphs.back().kind, Paragraph::Kind::Display);
        QCOMPARE(prose.notices.size(), 1);
        QVERIFY(say(prose.notices).startsWith("$\\nosuch x$ is shown as typed"));
    }

    void scriptsAndFractionsStandWhereTheyShould()
    {
        const SetLine line = setLine({{}, "$a_b^c \\frac{n}{d}$", 20}, Role::Text);
        const auto at = [&](const char* letter) {
            return *std::ranges::find(line.letters, QString(letter), &SetLine::Letters::text);
        };
        QVERIFY(at("c").at.y < 0 && at("b").at.y > 0 && at("b").at.x == at("c").at.x && at("b").size < at("a").size);
        const double bar = line.strokes.at(0).front().y;
        QVERIFY(at("n").at.y < bar && at("d").at.y - 0.7 * at("d").size > bar);
    }

    void imagesComeOnlyFromTheFolder()
    {
        const Workbench bench;
        QVERIFY(QDir(bench.path("")).mkpath("lesson/more"));
        QImage image(4, 3, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(bench.path("outside.png")) && image.save(bench.path("lesson/more/a b.png")));
        QVERIFY(QFile::link(bench.path("outside.png"), bench.path("lesson/link.png")));
        bench.write("lesson/drawing.png", "<svg xmlns='http://www.w3.org/2000/svg' width='5' height='5'/>");
        QCOMPARE(readProse("![x](more/a%20b.png)", bench.path("lesson")).paragraphs.at(0).image.size(), image.size());
        for (const QString& path :
             QStringList{"../outside.png", "link.png", bench.path("outside.png"), "file://" + bench.path("outside.png"),
                         ":/icons/nimbridge.svg", "drawing.png", "none.png"}) {
            const Prose prose = readProse("![its words](" + path + ")", bench.path("lesson"));
            QVERIFY2(spokenText(prose.paragraphs) == "its words", qPrintable(path));
            QCOMPARE(prose.notices.size(), 1);
        }
    }

    void noWordIsLostOrShrunkPastTheLeastSize()
    {
        for (const int words : {3, 40, 400}) {
            const CaptionRoom room{CaptionPlace::Beside, {422, 720}, 20};
            const SetCaption set = setCaption({"T", readProse(QString("word ").repeated(words)).paragraphs}, room, {});
            qsizetype found = 0;
            for (const Picture& part : set.parts) {
                QVERIFY(part.frame.contains(part.bounds().low) && part.frame.contains(part.bounds().high));
                for (const Item& item : part.items) {
                    QVERIFY(std::get<Label>(item.shape).size >= 20);
                    found += std::get<Label>(item.shape).text.count("word");
                }
            }
            QCOMPARE(found, words);
            QCOMPARE(set.parts.size() > 1, words == 400);
        }
    }
};

QTEST_MAIN(ProseTest)
#include "prose_test.moc"
