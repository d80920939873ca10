import type { ReactElement } from 'react';
import { PaperDialog } from '../desk/PaperDialog.tsx';
import { ScreensDialog } from '../screen/ScreensDialog.tsx';
import type { Popup } from './context.ts';
import { NotesDialog } from './game/NotesDialog.tsx';
import { SettingsDialog } from './game/SettingsDialog.tsx';
import { TurnOrderDialog } from './game/TurnOrder.tsx';
import { UndoDialog } from './game/UndoDialog.tsx';
import { DutiesDialog } from './queue/DutiesDialog.tsx';
import { CallDialog, MessageDialog } from './radio/dialogs.tsx';
import { OwnPhoneDialog, RoomDialog, RoomsDialog } from './rooms/dialogs.tsx';
import { ClocksDialog } from './things/Clocks.tsx';
import { CreateDialog } from './things/CreateDialog.tsx';
import { EditDialog } from './things/EditDialog.tsx';
import { AutopilotDialog } from './things/Pilot.tsx';

export function Popups({ popup }: Readonly<{ popup: Popup }>): ReactElement {
  switch (popup.type) {
    case 'rooms':
      return <RoomsDialog />;
    case 'room':
      return <RoomDialog ship={popup.ship} />;
    case 'autopilot':
      return <AutopilotDialog ship={popup.ship} />;
    case 'clocks':
      return <ClocksDialog />;
    case 'duties':
      return <DutiesDialog />;
    case 'notes':
      return <NotesDialog />;
    case 'ownPhone':
      return <OwnPhoneDialog />;
    case 'paper':
      return <PaperDialog />;
    case 'screens':
      return <ScreensDialog />;
    case 'settings':
      return <SettingsDialog />;
    case 'turnOrder':
      return <TurnOrderDialog />;
    case 'undo':
      return <UndoDialog />;
    case 'call':
      return <CallDialog />;
    case 'message':
      return <MessageDialog />;
    case 'edit':
      return <EditDialog id={popup.thing} />;
    case 'create':
      return <CreateDialog at={popup.at} />;
  }
}
