#include "app/shell/study/documents.h"

#include "app/files/disk.h"
#include "app/shell/common/recent_files.h"
#include "app/shell/study/study_page.h"
#include "ui/export/document_json.h"
#include "ui/text/words.h"
#include "ui/widgets/common/look.h"

#include <QFileDialog>
#include <QMessageBox>

namespace nimbridge {

void Documents::add(StudyPage& page, Filing filing)
{
    m_filings[&page] = {&page, std::move(filing)};
    connect(&page, &QObject::destroyed, this, [this](const QObject* gone) { m_filings.erase(gone); });
    connect(&page.session(), &Session::notesChanged, this, [this, &page] { emit filed(&page); });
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
    const auto& [study, filing] = found->second;
    return !filing.saved || !filing.saved->holdsSameAs(study->session().document());
}

StudyPage* Documents::pageOf(const QString& path) const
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
    return name.isEmpty() ? page.title() : name;
}

QString Documents::titleOf(const Page& page) const
{
    return isModified(page) ? nameOf(page) + QStringLiteral(" •") : nameOf(page);
}

void Documents::save(StudyPage& page, const Then& then)
{
    if (const Filing* filing = filingOf(page); filing && !filing->path.isEmpty())
        write(page, filing->path, then);
    else
        saveAs(page, then);
}

void Documents::saveAs(StudyPage& page, const Then& then)
{
    const Filing* filing = filingOf(page);
    const QString ending = documentEnding.toString();
    const QDir folder = recentFiles().empty() ? QDir() : QFileInfo(recentFiles().front()).dir();
    auto* dialog = new QFileDialog(&m_window, tr("Save as"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(tr("Nimbridge documents") + QStringLiteral(" (*") + ending + u')');
    dialog->setDefaultSuffix(ending);
    dialog->selectFile(filing && !filing->path.isEmpty() ? filing->path
                                                         : folder.absoluteFilePath(nameOf(page) + ending));
    connect(dialog, &QFileDialog::fileSelected, &page,
            [this, &page, then](const QString& path) { write(page, path, then); });
    dialog->open();
}

void Documents::write(StudyPage& page, const QString& path, const Then& then)
{
    const Document document = page.session().document();
    const auto written = [this, page = QPointer(&page), path, document, then](const Status& status) {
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
        if (m_filings.contains(page))
            m_filings.at(page).second = {path, document};
        emit filed(page);
        if (then)
            then();
    };
    m_queue.add([path, document] { return writeBytes(path, toJson(document)); }, written);
}

void Documents::askToLeave(Page& page, const Then& then)
{
    if (!isModified(page)) {
        then();
        return;
    }
    QMessageBox* box =
        messageBox(m_window, tr("Unsaved changes"), fill(tr("Save the changes to “%1”?"), {nameOf(page)}));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QMessageBox::finished, &page, [this, &page, then](int answer) {
        if (answer == QMessageBox::Save)
            save(*page.study(), then);
        else if (answer == QMessageBox::Discard)
            then();
    });
    box->open();
}

} // namespace nimbridge
