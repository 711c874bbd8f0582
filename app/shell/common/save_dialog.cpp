#include "app/shell/common/save_dialog.h"

#include "ui/text/words.h"
#include "ui/widgets/common/look.h"

#include <QFileDialog>
#include <QMessageBox>

namespace nimbridge {

void SaveDialog::ask(QWidget& parent, const Wanted& wanted, const Then& then)
{
    auto* dialog = new QFileDialog(&parent, tr("Save as"), {}, wanted.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(wanted.ending);
    dialog->selectFile(wanted.suggestion);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, [=, &parent](const QString& chosen) {
        // The dialog has asked about the name that was typed, but not about one with a further ending.
        const QString path = chosen.endsWith(wanted.ending, Qt::CaseInsensitive) ? chosen : chosen + wanted.ending;
        QStringList taken = (wanted.siblingsOf ? wanted.siblingsOf(path) : QStringList()) << path;
        taken.removeIf([&](const QString& other) { return other == chosen || !QFileInfo::exists(other); });
        if (taken.empty()) {
            then(path);
            return;
        }
        QMessageBox* box = messageBox(parent, tr("Save as"),
                                      fill(tr("This also writes “%1”, which is already there. Replace it?"),
                                           {QFileInfo(taken.front()).fileName()}));
        box->setStandardButtons(QMessageBox::Yes | QMessageBox::No);
        QObject::connect(box, &QDialog::finished, &parent, [=](int answer) {
            if (answer == QMessageBox::Yes)
                then(path);
        });
        box->open();
    });
    dialog->open();
}

} // namespace nimbridge
