#include "app/shell/study/documents.h"

#include "app/files/disk.h"
#include "app/files/lesson_file.h"
#include "app/shell/common/recent_files.h"
#include "app/shell/common/save_dialog.h"
#include "app/shell/study/study_page.h"
#include "ui/export/document_json.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"
#include "ui/widgets/common/look.h"

#include <QAbstractButton>
#include <QDir>
#include <QMessageBox>

#include <algorithm>

namespace nimbridge {

namespace {

QString endingFor(const Page& page)
{
    return (std::holds_alternative<Document>(*page.contents()) ? documentEnding : lessonEnding).toString();
}

bool holdsSame(const Contents& one, const Contents& other)
{
    const auto* document = std::get_if<Document>(&one);
    return document ? document->holdsSameAs(std::get<Document>(other))
                    : std::get<QByteArray>(one) == std::get<QByteArray>(other);
}

} // namespace

Page* keeperIn(Page& tab)
{
    return tab.contents() ? &tab : tab.study();
}

void Documents::add(Page& page, Filing filing)
{
    for (const auto& [key, other] : m_filings) {
        if (other.second.path.isEmpty() && other.second.source.isEmpty() && other.first->title() == page.title())
            filing.number = std::max(filing.number, other.second.number + 1);
    }
    page.setFile(filing.path);
    m_filings[&page] = {&page, std::move(filing)};
    connect(&page, &QObject::destroyed, this, [this](const QObject* gone) { m_filings.erase(gone); });
}

void Documents::remove(const Page& page)
{
    m_filings.erase(&page);
}

const Filing* Documents::filingOf(const Page& page) const
{
    const auto found = m_filings.find(&page);
    return found == m_filings.end() ? nullptr : &found->second.second;
}

bool Documents::isModified(const Page& page) const
{
    const auto found = m_filings.find(&page);
    if (found == m_filings.end())
        return false;
    const Filing& filing = found->second.second;
    return !filing.saved || !holdsSame(*filing.saved, *page.contents());
}

Page* Documents::pageOf(const QString& path) const
{
    for (const auto& [key, entry] : m_filings) {
        if (!entry.second.path.isEmpty() && QFileInfo(entry.second.path) == QFileInfo(path))
            return entry.first;
    }
    return nullptr;
}

QString Documents::nameOf(const Page& page) const
{
    const Filing* filing = filingOf(page);
    const QString file = !filing ? QString() : filing->path.isEmpty() ? filing->source : filing->path;
    const QString name = QFileInfo(file).completeBaseName();
    if (!name.isEmpty() || !filing)
        return name.isEmpty() ? page.title() : name;
    return filing->number > 1 ? page.title() + u' ' + QString::number(filing->number) : page.title();
}

QString Documents::titleOf(const Page& page) const
{
    return isModified(page) ? nameOf(page) + QStringLiteral(" •") : nameOf(page);
}

void Documents::save(Page& page, const Then& then)
{
    if (const Filing* filing = filingOf(page); filing && !filing->path.isEmpty())
        write(page, filing->path, filing->digest, then);
    else
        saveAs(page, then);
}

void Documents::saveAs(Page& page, const Then& then)
{
    const QDir folder = recentFiles().empty() ? QDir() : QFileInfo(recentFiles().front()).dir();
    chooseFile(page,
               page.file().isEmpty() ? folder.absoluteFilePath(nameOf(page).replace(u'/', u'-') + endingFor(page))
                                     : page.file(),
               then);
}

void Documents::chooseFile(Page& page, const QString& suggestion, const Then& then)
{
    const QString ending = endingFor(page);
    const QString kind = ending == lessonEnding ? tr("Lessons") : tr("Nimbridge documents");
    SaveDialog::ask(m_window, {suggestion, ending, kind + QStringLiteral(" (*") + ending + u')'},
                    [this, page = QPointer(&page), then](const QString& path) {
                        if (page)
                            write(*page, path, {}, then);
                    });
}

void Documents::askAboutChange(Page& page, const Message& news, const Then& then)
{
    QMessageBox* box = messageBox(m_window, tr("The file has changed"), say(news));
    box->setInformativeText(
        tr("Reloading loses the changes made here. Overwriting loses those made there. A copy keeps both."));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Save)->setText(tr("Save a copy…"));
    box->button(QMessageBox::Yes)->setText(tr("Overwrite"));
    box->button(QMessageBox::Discard)->setText(tr("Reload"));
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QMessageBox::finished, &page, [this, &page, then](int answer) {
        if (answer == QMessageBox::Save)
            chooseFile(page, fill(tr("%1 (copy)"), {page.file().section(u'.', 0, -2)}) + endingFor(page), then);
        else if (answer == QMessageBox::Yes)
            write(page, page.file(), {}, then);
        else if (answer == QMessageBox::Discard)
            emit reloadRequested(&page, page.file());
    });
    box->open();
}

void Documents::write(Page& page, const QString& path, const QByteArray& expected, const Then& then)
{
    const Contents contents = *page.contents();
    const auto written = [this, page = QPointer(&page), path, contents, then](const Result<QByteArray>& status) {
        if (page && !status && status.error().message.is(ProgramPhrase::ChangedOutside)) {
            askAboutChange(*page, status.error().message, then);
            return;
        }
        if (!status) {
            messageBox(m_window, tr("The document was not saved"),
                       say(status.error()) + u'\n' + tr("Your work is still open, and any earlier file is unchanged."))
                ->open();
            return;
        }
        addRecentFile(path);
        if (!page)
            return;
        // A board inside a lesson is only ever saved as a copy.
        if (m_filings.contains(page)) {
            m_filings.at(page).second = {path, contents, {}, *status};
            page->setFile(path);
        }
        emit filed(page);
        if (then)
            then();
    };
    const auto work = [this, key = &page, path, expected, contents]() -> Result<QByteArray> {
        const QByteArray found = expected.isEmpty() ? expected : readBytes(path).map(digestOf).value_or(expected);
        if (found != expected && found != m_lastWritten[key])
            return Failed({Failure::File, {ProgramPhrase::ChangedOutside, QFileInfo(path).fileName().toStdString()}});
        const QByteArray bytes = std::holds_alternative<Document>(contents) ? toJson(std::get<Document>(contents))
                                                                            : std::get<QByteArray>(contents);
        RETURN_IF_FAILED(writeBytes(path, bytes));
        return m_lastWritten[key] = digestOf(bytes);
    };
    m_queue.add(work, written);
}

void Documents::askToLeave(Page& page, const Then& then)
{
    if (!isModified(page)) {
        then();
        return;
    }
    emit attentionNeeded(&page);
    QMessageBox* box =
        messageBox(m_window, tr("Unsaved changes"), fill(tr("Save the changes to “%1”?"), {nameOf(page)}));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QMessageBox::finished, &page, [this, &page, then](int answer) {
        if (answer == QMessageBox::Save)
            save(page, then);
        else if (answer == QMessageBox::Discard)
            then();
    });
    box->open();
}

void Documents::askToLeave(std::vector<Page*> pages, const std::function<void(const std::set<const Page*>&)>& then)
{
    std::erase_if(pages, [this](const Page* page) { return !isModified(*page); });
    const std::set<const Page*> all(pages.begin(), pages.end());
    if (pages.size() < 2) {
        pages.empty() ? then({}) : askToLeave(*pages.front(), [then, all] { then(all); });
        return;
    }
    const std::string names = brief(pages, "\n", [this](const Page* page) { return nameOf(*page).toStdString(); });
    QMessageBox* box = messageBox(m_window, tr("Unsaved changes"),
                                  tr("Save the changes to these tabs?") + QStringLiteral("\n\n") + toQString(names));
    box->setStandardButtons(QMessageBox::SaveAll | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Discard)->setText(tr("Discard all"));
    box->button(QMessageBox::SaveAll)->setText(tr("Save all"));
    box->setDefaultButton(QMessageBox::SaveAll);
    connect(box, &QMessageBox::finished, this,
            [this, held = std::vector<QPointer<Page>>(pages.rbegin(), pages.rend()), all, then](int answer) {
                if (answer == QMessageBox::SaveAll)
                    saveEach(held, [then] { then({}); });
                else if (answer == QMessageBox::Discard)
                    then(all);
            });
    box->open();
}

// From the last to the first. One that is not saved stops the rest.
void Documents::saveEach(std::vector<QPointer<Page>> pages, const Then& then)
{
    std::erase(pages, nullptr);
    if (pages.empty()) {
        then();
        return;
    }
    Page& page = *pages.back();
    pages.pop_back();
    emit attentionNeeded(&page);
    save(page, [this, pages, then] { saveEach(pages, then); });
}

} // namespace nimbridge
