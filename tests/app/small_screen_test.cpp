#include "tests/support/driver.h"
#include "ui/text/language.h"

#include <QDialog>
#include <QPushButton>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

/// CTest runs it on a screen of 800×600.
class SmallScreenTest : public QObject {
    Q_OBJECT

private slots:
    void everyWindowFitsAndNoButtonIsCut_data()
    {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "ru", "zh"})
            QTest::newRow(language) << language;
    }

    void everyWindowFitsAndNoButtonIsCut()
    {
        QFETCH(QString, language);
        const Language inUse(language);
        Driver user;
        user.window().resize(784, 552);
        const auto requireFit = [&](const QWidget& window) {
            user.settle();
            QVERIFY2(window.width() <= 784 && window.height() <= 552, qPrintable(window.windowTitle()));
            for (const QPushButton* button : window.findChildren<QPushButton*>()) {
                const bool isCut = button->isVisible() && button->objectName() != "example" &&
                                   button->width() < button->fontMetrics().horizontalAdvance(button->text()) + 4;
                QVERIFY2(!isCut, qPrintable(button->text()));
            }
        };
        requireFit(user.window());
        for (const char* game : {"take(1,3,4) 5 9", "bridgit 3", "shannon{s; t} s t"}) {
            user.enter(game);
            requireFit(user.window());
        }
        user.enter("bridgit 3");
        user.choose("hideAnswers");
        user.press(QCoreApplication::translate("nimbridge::ModeBar", "Play"));
        requireFit(user.window());
        user.choose("markBoard");
        requireFit(user.window());
        user.choose("addToLesson");
        requireFit(user.window());
        user.choose("markBoard");
        requireFit(user.window());
        for (const char* action : {"exportLesson", "setUp", "export", "worksheet", "helpKeys"}) {
            user.choose(action);
            for (QDialog* dialog : user.window().findChildren<QDialog*>()) {
                requireFit(*dialog);
                dialog->hide();
            }
        }
        user.choose("newTable");
        requireFit(user.window());
    }
};

QTEST_MAIN(SmallScreenTest)
#include "small_screen_test.moc"
