#include "app/shell/author/new_pages.h"

#include "core/notation/notation.h"
#include "core/teach/lesson_writer.h"
#include "ui/games/catalogue.h"
#include "ui/prose/lesson_images.h"
#include "ui/prose/markdown.h"
#include "ui/text/words.h"
#include "ui/widgets/common/look.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace nimbridge {

Lesson NewPages::lesson()
{
    const std::string title = tr("New lesson").toStdString();
    Lesson lesson{.pages = {{.heading = title, .shape = Lesson::Page::Shape::Title}}};
    rewriteHead(lesson, title, std::nullopt);
    rewrite(lesson.pages.front(), lineEndOf(lesson));
    return lesson;
}

void NewPages::fillMenu(QMenu& menu, const std::function<void(Lesson::Page)>& add)
{

    const auto offer = [&](const QString& name, const Lesson::Page& page) {
        menu.addAction(name, &menu, [add, page] { add(page); });
    };
    const auto offerBoard = [&](const Example& example) {
        const LessonBlock block{.document = {parsePosition(example.position.toStdString()).value()},
                                .show = LessonBlock::Show::Board};
        offer(example.title, {.heading = example.title.toStdString(), .block = block});
    };
    const std::string heading = tr("New page").toStdString();
    offer(tr("Text alone"), {.heading = heading, .shape = Lesson::Page::Shape::Text});
    offer(tr("A title"), {.heading = heading, .shape = Lesson::Page::Shape::Title});
    offer(tr("More text for the same board"), {heading});
    menu.addSeparator();
    for (const StartCard& card : startCards()) {
        if (!card.isChart)
            offerBoard(card.main);
    }
    menu.addSeparator();
    for (const Offers& offers : gameOffers()) {
        if (offers.blank)
            offerBoard({withoutMnemonic(offers.blank->title), offers.blank->position});
    }
}

void NewPages::choosePicture(QWidget& parent, const QString& folder, const std::function<void(const QString&)>& then)
{
    auto* dialog =
        new QFileDialog(&parent, tr("Add a picture"), folder, tr("Pictures") + u" (*.png *.jpg *.jpeg *.gif)"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &parent, [&parent, home = QDir(folder), then](const QString& path) {
            const QFileInfo chosen(path);
            QString name = home.relativeFilePath(path);
            if (!readLessonImage(home.path(), name)) {
                name = chosen.fileName();
                for (int copy = 2; home.exists(name); ++copy)
                    name = u"%1-%2.%3"_s.arg(chosen.completeBaseName(), QString::number(copy), chosen.suffix());
                const auto image = readLessonImage(QFileInfo(chosen.canonicalFilePath()).path(),
                                                   QFileInfo(chosen.canonicalFilePath()).fileName());
                if (!image || !QFile::copy(path, home.filePath(name))) {
                    messageBox(parent, tr("Add a picture"),
                               image ? tr("The picture could not be copied into the lesson’s folder.")
                                     : say(image.error()))
                        ->open();
                    return;
                }
            }
            then(u"![%1](%2)"_s.arg(asMarkdown(chosen.completeBaseName()),
                                    QString::fromLatin1(QUrl::toPercentEncoding(name, "/"))));
        });
    dialog->open();
}

} // namespace nimbridge
