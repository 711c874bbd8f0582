#include "core/games/dag/game.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"
#include "ui/text/words.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace nimbridge;

namespace {

QSet<QString> gapsOf(const QString& pattern)
{
    QSet<QString> gaps;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(%\d)").globalMatch(pattern))
        gaps += match.captured();
    return gaps;
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void aGapInAUsersTextStaysText() { QCOMPARE(say({DagPhrase::Slide, "50%2", "%1"}), "50%2 → %1"); }

    void aHugeNameIsQuotedInPartAndCutBetweenLetters()
    {
        const QString name = u'a' + QString(20'000, u'я');
        QCOMPARE(say({DagPhrase::Slide, name.toStdString(), "b"}), name.first(5000) + "… → b");
    }

    void roundedNumbersSaySo()
    {
        QCOMPARE(shortNumber(1'234'567), "1234567");
        QCOMPARE(shortNumber(1'000'000'000), "1e9");
        QCOMPARE(shortNumber(1'000'000'001), "≈1e9");
    }

    void everyTranslationIsFinishedAndKeepsItsGaps_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("ru") << "nimbridge_ru.ts";
        QTest::newRow("zh") << "nimbridge_zh_CN.ts";
    }

    void everyTranslationIsFinishedAndKeepsItsGaps()
    {
        QFETCH(QString, file);
        QFile translations(SOURCE_ROOT "/resources/translations/" + file);
        QVERIFY(translations.open(QIODevice::ReadOnly));
        const Language language(QTest::currentDataTag());
        QXmlStreamReader xml(&translations);
        QString context;
        QString source;
        QString comment;
        int count = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement &&
                (xml.name() == u"name" || xml.name() == u"source")) {
                QString& text = xml.name() == u"name" ? context : source;
                text = xml.readElementText();
                comment.clear();
            } else if (xml.isStartElement() && xml.name() == u"comment") {
                comment = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                QVERIFY2(xml.attributes().isEmpty(), qPrintable(source));
                const QString translation = xml.readElementText();
                QVERIFY2(gapsOf(translation) == gapsOf(source), qPrintable(source));
                QCOMPARE(QCoreApplication::translate(qUtf8Printable(context), qUtf8Printable(source),
                                                     qUtf8Printable(comment)),
                         translation);
                ++count;
            }
        }
        QVERIFY(!xml.hasError() && count > 0);
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"
